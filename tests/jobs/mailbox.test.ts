import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { FieldValue } from "firebase-admin/firestore";
import { ImapFlow } from "imapflow";
import { SMTPServer } from "smtp-server";
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { teamHandlers } from "../../functions/src/api/team-handlers";
import { DAY, MINUTE } from "../../functions/src/contract/limits";
import { eraseMessage } from "../../functions/src/erasure/messages";
import { fetchMail } from "../../functions/src/jobs/jobs";
import { sendNow } from "../../functions/src/outbox/lanes";
import { describeMailbox, stateDocument } from "../../functions/src/mailbox/state";
import { restoreBackup } from "../../scripts/backup/restore";
import { writeBackup } from "../../scripts/backup/write";
import { freePort } from "../../scripts/emulators/ports";
import { aMail } from "../support/a-mail";
import { MAILBOX, startGreenMail } from "../support/greenmail";
import { refusal, useMailServer } from "../support/smtp";
import { clearStore, storedMessages } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

connect("demo-mailbox");
const { urlOf, asOwner, stop } = await startGreenMail();
afterAll(stop);

const configure = (delivery) => vi.stubEnv("LINKLIGHT_DELIVERY", JSON.stringify(delivery));

let folder;
beforeEach(async () => {
  folder = randomUUID();
  await Promise.all([clearStore(), asOwner((owner) => owner.mailboxCreate(folder))]);
  configure({ imap: { url: urlOf(folder) } });
});
afterEach(() => void vi.useRealTimers().unstubAllEnvs().restoreAllMocks());

const put = (mails, flags, date) =>
  asOwner(async (owner) => {
    for (const mail of mails) await owner.append(folder, await mail, flags, date);
  });
const saying = (...texts) => texts.map((words) => aMail({ text: words }));
const arrived = async () => (await storedMessages()).map(({ description }) => description).sort();
const rewind = async () => (await stateDocument(urlOf(folder))).update({ "cursor.lastUid": 0 });

test("mail from after the first connection arrives, seen or not, and the mailbox is left as it was", async () => {
  await put(saying("Old"));
  await fetchMail();
  await put(saying("Seen"), ["\\Seen"]);
  await put(saying("Unseen"));
  await fetchMail();
  await fetchMail();

  expect(await arrived()).toEqual(["Seen", "Unseen"]);
  expect(await asOwner((owner) => owner.status(folder, { messages: true, unseen: true }))).toMatchObject({
    messages: 3,
    unseen: 2,
  });
  expect(await describeMailbox()).toEqual({
    fetchedAt: expect.any(String),
    problem: null,
    isFailing: false,
    folderProblems: [],
  });
});

test("two fetches at once, and a crash before the cursor moved, store each mail once", async () => {
  await fetchMail();
  const letters = [..."ABCDEFGHIJKL"];
  await put(saying(...letters));
  await Promise.all([fetchMail(), fetchMail()]);
  await rewind();
  await fetchMail();
  expect(await arrived()).toEqual(letters);
});

test("a mail that arrives during a fetch is taken by the next", async () => {
  await fetchMail();
  await put(saying("Before"));
  const { fetchAll } = ImapFlow.prototype;
  vi.spyOn(ImapFlow.prototype, "fetchAll").mockImplementationOnce(async function (...query) {
    const listed = await fetchAll.apply(this, query);
    await put(saying("During"));
    // Lets the client hear of it, as it does when a server announces new mail.
    await this.status(folder, { uidNext: true });
    return listed;
  });
  await fetchMail();
  await fetchMail();
  expect(await arrived()).toEqual(["Before", "During"]);
});

test("old mail stays out when the newest is deleted during the first connection", async () => {
  await put(saying("Old"), [], new Date(Date.now() - DAY));
  vi.spyOn(ImapFlow.prototype, "fetchOne").mockResolvedValueOnce(false);
  await fetchMail();
  await fetchMail();
  await put(saying("New"));
  await fetchMail();
  expect(await arrived()).toEqual(["New"]);
});

test("a server that gives no UIDNEXT is read like any other", async () => {
  const { mailboxOpen } = ImapFlow.prototype;
  vi.spyOn(ImapFlow.prototype, "mailboxOpen").mockImplementation(async function (...path) {
    return Object.assign(await mailboxOpen.apply(this, path), { uidNext: undefined });
  });
  await put(saying("Old"));
  await fetchMail();
  await put(saying("New"));
  await fetchMail();
  expect(await arrived()).toEqual(["New"]);
});

test.each([3, NaN])(
  "a mail that version 0.2.0's cursor passed, standing at %d, is fetched",
  async (lastUid) => {
    await put(saying("Old"), [], new Date(Date.now() - DAY));
    await fetchMail();
    await put(saying("Known"));
    await fetchMail();
    await put(saying("Skipped"));
    await (
      await stateDocument(urlOf(folder))
    ).update({ "cursor.lastUid": lastUid, "cursor.isExact": FieldValue.delete() });
    await fetchMail();
    expect(await arrived()).toEqual(["Known", "Skipped"]);
  },
);

test("a changed UIDVALIDITY loses and repeats nothing, and brings no old mail", async () => {
  const [old, known, fresh] = saying("Old", "Known", "Fresh");
  await put([old], [], new Date(Date.now() - DAY));
  await fetchMail();
  await put([known]);
  await fetchMail();

  const validity = () => asOwner(async (owner) => (await owner.mailboxOpen(folder)).uidValidity);
  const before = await validity();
  // GreenMail takes it from the clock, in seconds.
  const recreate = () =>
    asOwner((owner) => owner.mailboxDelete(folder).then(() => owner.mailboxCreate(folder)));
  await expect.poll(() => recreate().then(validity)).not.toBe(before);
  await put([fresh, known]);
  await put([old], [], new Date(Date.now() - DAY));
  await fetchMail();
  expect(await arrived()).toEqual(["Fresh", "Known"]);
});

test("an erased message stays gone when it is fetched again", async () => {
  await fetchMail();
  await put(saying("Erased"));
  await fetchMail();
  await eraseMessage((await storedMessages())[0].id, { id: "sam", name: "Sam" });
  await rewind();
  await put(saying("Later"));
  await fetchMail();
  expect(await arrived()).toEqual(["Later"]);
});

test("a mail that cannot be parsed is reported once, and holds up no other", async () => {
  await fetchMail();
  await put([...saying("First"), "X-Nothing: here\r\n\r\n\x01\x02", ...saying("Last")]);
  await fetchMail();
  await rewind();
  await fetchMail();
  expect(await arrived()).toEqual(["", "First", "Last"]);
  const unread = (await storedMessages()).find(({ description }) => !description);
  expect(unread).toMatchObject({ mail: { problem: "unreadable" }, files: [{ name: "Original mail.eml" }] });
});

test("a mail that the server keeps refusing is tried five times, and then named and passed", async () => {
  await fetchMail();
  await put(saying("Damaged", "Good"));
  for (const method of ["fetchAll", "fetchOne"]) {
    const fetch = ImapFlow.prototype[method];
    vi.spyOn(ImapFlow.prototype, method).mockImplementation(function (uids, query, options) {
      const isRefused = query.source && [uids].flat().map(Number).includes(1);
      return isRefused ? Promise.reject(new Error("NO")) : fetch.call(this, uids, query, options);
    });
  }
  for (let count = 0; count < 4; count++) await fetchMail();
  expect(await arrived()).toEqual([]);
  await fetchMail();
  expect((await storedMessages()).map(({ mail }) => mail.problem).sort()).toEqual([null, "withheld"]);
});

test("after a restore to another project, the mail since the backup arrives", async () => {
  const backup = join(tmpdir(), `linklight-${folder}.jsonl`);
  onTestFinished(() => rmSync(backup));
  await put(saying("Old"), [], new Date(Date.now() - DAY));
  await fetchMail();
  await put(saying("Saved"));
  await fetchMail();
  await writeBackup(backup, () => {});
  await put(saying("Since"));

  await clearStore();
  await fetchMail();
  await restoreBackup(backup, false, () => {});
  await fetchMail();
  expect(await arrived()).toEqual(["Saved", "Since"]);
});

test("past the site's limit mail stays unfetched, and comes later", async () => {
  await fetchMail();
  await put(saying("One"));
  await fetchMail();
  await put(saying("Two"));
  vi.stubEnv("LINKLIGHT_LIMIT_MAIL_SITE", "1");
  vi.setSystemTime(Date.now() + MINUTE);
  await fetchMail();
  expect([await arrived(), (await describeMailbox()).problem]).toEqual([
    ["One"],
    expect.stringContaining("Too many mails"),
  ]);

  vi.setSystemTime(Date.now() + 10 * MINUTE);
  await fetchMail();
  expect(await arrived()).toEqual(["One", "Two"]);
});

test("a mailbox shows as failing after 15 minutes, until a fetch works", async () => {
  await fetchMail();
  configure({ imap: { url: urlOf(folder, "wrong") } });
  await fetchMail();
  expect(await describeMailbox()).toMatchObject({
    isFailing: false,
    problem: expect.stringContaining("sign-in"),
  });
  vi.setSystemTime(Date.now() + 15 * MINUTE);
  expect((await describeMailbox()).isFailing).toBe(true);
  configure({ imap: { url: urlOf(folder) } });
  await fetchMail();
  expect((await describeMailbox()).isFailing).toBe(false);
});

test.each([
  ["a wrong password", () => urlOf(folder, "wrong"), "refused the sign-in"],
  ["a wrong folder", () => urlOf("Nowhere"), "has no folder Nowhere"],
  ["a wrong port", async () => `imap://a:b@127.0.0.1:${await freePort()}`, "ECONNREFUSED"],
])("the connection test names %s", async (_fault, url, problem) => {
  configure({ imap: { url: await url() } });
  const { data } = await teamHandlers.testConnections();
  expect(data).toEqual({ smtp: null, imap: { problem: expect.stringContaining(problem) } });
});

test.each([
  ["onMail", 554, "5.2.252 SendAsDenied; sam@example.com not allowed to send as hello", "Give it Send As"],
  [
    "onSignIn",
    535,
    "5.7.139 Authentication unsuccessful, user is locked by your organization's security defaults policy",
    "Turn them off",
  ],
  [
    "onSignIn",
    535,
    "5.7.139 Authentication unsuccessful, SmtpClientAuthentication is disabled for the Tenant",
    "Turn on Authenticated SMTP",
  ],
])("the connection test names the remedy for a refusal %s of %i %s", async (step, code, words, remedy) => {
  const smtp = await useMailServer({}, "sam%40example.com:sample-password@");
  smtp[step] = () => Promise.reject(refusal(code, words));
  const { problem } = (await teamHandlers.testConnections()).data.smtp;
  expect(problem).toContain(remedy);
  expect(problem).toContain(words);
});

/** GreenMail takes the account's password as its token. */
async function startOAuthServers() {
  const [grants, signIns] = [[], []];
  const tokens = createServer(async (request, response) => {
    const grant = Object.fromEntries(new URLSearchParams(await text(request)));
    grants.push(grant);
    const isKnown = grant.client_secret === "sample-secret";
    const refused = { error: "invalid_client", error_description: "The secret has expired" };
    response
      .writeHead(isKnown ? 200 : 401)
      .end(JSON.stringify(isKnown ? { access_token: MAILBOX.pass, expires_in: 3_600 } : refused));
  });
  const smtp = new SMTPServer({
    authMethods: ["XOAUTH2", "PLAIN"],
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onAuth({ method, username, accessToken, password }, _session, done) {
      signIns.push([method, username, accessToken ?? password]);
      done(null, { user: username });
    },
    onData: (stream, _session, done) => stream.resume().on("end", done),
  });
  await Promise.all([tokens, smtp].map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  onTestFinished(() => [tokens, smtp].forEach((server) => server.close()));
  const delivery = (oauth, password = "") => ({
    imap: { url: urlOf(folder, password) },
    smtp: {
      url: `smtp://${encodeURIComponent(MAILBOX.user)}${password && `:${password}`}@127.0.0.1:${smtp.server.address().port}`,
    },
    oauth: {
      tokenUrl: `http://127.0.0.1:${tokens.address().port}`,
      clientId: "app",
      clientSecret: "sample-secret",
      ...oauth,
    },
  });
  return { grants, signIns, delivery };
}

test.each([
  [{ scope: "mail" }, { grant_type: "client_credentials", scope: "mail" }],
  [{ refreshToken: "long-lived" }, { grant_type: "refresh_token", refresh_token: "long-lived" }],
])("both servers are signed in to by OAuth 2 with %j, on one token", async (oauth, grant) => {
  const { grants, signIns, delivery } = await startOAuthServers();
  configure(delivery(oauth));
  await fetchMail();
  await put(saying("By token"));
  await fetchMail();
  await sendNow({ to: ["ines@example.com"], subject: "Hello", text: "Hello" });

  expect(await arrived()).toEqual(["By token"]);
  expect(signIns).toEqual([["XOAUTH2", MAILBOX.user, MAILBOX.pass]]);
  expect(grants).toEqual([{ client_id: "app", client_secret: "sample-secret", ...grant }]);
});

test("a password is used where there is one, and a refused token is named", async () => {
  const { signIns, delivery } = await startOAuthServers();
  configure(delivery({ clientSecret: "old" }, MAILBOX.pass));
  expect((await teamHandlers.testConnections()).data).toEqual({
    smtp: { problem: null },
    imap: { problem: null },
  });
  expect(signIns).toEqual([["PLAIN", MAILBOX.user, MAILBOX.pass]]);

  configure(delivery({ clientSecret: "old" }));
  const refused = { problem: "The token server gave no token: The secret has expired" };
  expect((await teamHandlers.testConnections()).data).toEqual({ smtp: refused, imap: refused });
});
