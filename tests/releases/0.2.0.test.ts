import { expect, test } from "vitest";
import { aClient } from "../api/client";
import { codeFor } from "../support/accounts";
import { useRelease } from "./release";
import { readSaved } from "./saved";

const responses = readSaved("0.2.0", "responses.json");
const files = readSaved("0.2.0", "files.json");
const { accounts, messageIds } = readSaved("0.2.0", "samples.json");
const { hasWebhook, ...team } = responses["/settings"].data;
const auditLog = responses["/audit-log"].data.data;

/** That version called five reasons "flood". The one message that was taken out of Spam came from a mailing list. */
const withTrueReason = (entry) =>
  entry.before?.spamReason === "flood"
    ? { ...entry, before: { ...entry.before, spamReason: "list" } }
    : entry;

/** That version missed this quote, because its heading has no date. */
const withFoldedQuote = (entry) =>
  entry.text?.startsWith("Sample answer.\n\nOn Monday")
    ? { ...entry, mail: { ...entry.mail, quoteStart: "Sample answer.".length } }
    : entry;

/** That version did not tell an absence notice from any other machine's mail. */
const withUnsortedOrigin = (entry) =>
  entry.mail?.origin === "machine" ? { ...entry, mail: { ...entry.mail, origin: "unsorted" } } : entry;

const site = useRelease("0.2.0", (id) =>
  responses[`/messages/${id}/conversation`].data.data
    .map(withTrueReason)
    .map(withFoldedQuote)
    .map(withUnsortedOrigin),
);

async function signInWithCode(code) {
  const client = aClient(site);
  const { email, password } = accounts.secondFactor;
  expect((await client.post("/users/login", { email, password })).status).toBe(401);
  expect((await client.post("/users/login", { email, password, code })).status).toBe(200);
  return client;
}

async function expectEveryFile(client) {
  for (const [path, text] of Object.entries(files))
    expect(await (await client.download(path)).text(), path).toBe(text);
}

async function expectResponses(client, paths) {
  for (const path of paths) expect.soft((await client.get(path)).body, path).toMatchObject(responses[path]);
}

async function expectAnswersToJoin(client) {
  // From addresses that the messages do not know, so that only the mail's own ids can lead there.
  await site.expectAnswerToJoin(client, "mails/reply.eml", "colleague@example.com", messageIds.answered);
  await site.expectAnswerToJoin(client, "mails/receipt.eml", "assistant@example.com", messageIds.withFiles);
}

test("the data folder opens with every message, entry, file, setting, account and line of the log", async () => {
  const admin = await site.signIn(accounts.admin);
  expect((await admin.get("/audit-log")).data.data).toMatchObject(auditLog);
  await site.expectEveryMessage(admin);
  await expectEveryFile(admin);
  await expectResponses(admin, [
    "/users/me",
    "/users/me/preferences",
    "/mail",
    "/saved-replies",
    "/team",
    "/imports",
  ]);
  expect((await admin.get("/settings")).data).toMatchObject(team);

  const member = await site.signIn(accounts.member);
  expect((await member.get("/mail")).data.signature).toBe("Zoë");
  const secondAdmin = await signInWithCode(codeFor(accounts.secondFactor.secret, 1));
  expect((await secondAdmin.get("/users/me/preferences")).data.mailsAssignments).toBe(false);
});

test("the replies, notices and reminders that were on their way are sent once, and the erasure is finished", async () => {
  await site.expectSentOnce([
    "admin@linklight.example: Ines Sample has answered [KDTT-R5WQ]",
    "interrupted@example.com: Re: Your enquiry (J5K7-XM3C)",
    "member@linklight.example: Assigned to you: Corrected Sample, Sample Freight [9X78-63KD]",
    "queued@example.com: Re: Your enquiry (K23J-8GJ8)",
    "queued@example.com: We have your message [K23J-8GJ8]",
    "retrydue@example.com: Re: Your enquiry (KRWC-48RC)",
    "retrydue@example.com: We have your message [KRWC-48RC]",
    "sales@linklight.example: Many enquiries are arriving: 2 more enquiries in the inbox",
    "sales@linklight.example: New enquiry from Queued Sample, Sample Freight [K23J-8GJ8]",
    "sales@linklight.example: New enquiry from RetryDue Sample, Sample Freight [KRWC-48RC]",
  ]);

  const reply = (await site.sentMails()).find(({ text }) => text.includes("Sample reply: queued."));
  expect(reply.cc.text).toBe("copied-too@example.com");
  expect(reply.attachments.map(({ content }) => String(content))).toEqual(["Sample terms"]);
  const admin = await site.signIn(accounts.admin);
  expect((await admin.get(`/messages/${messageIds.halfErased}/conversation`)).status).toBe(404);
});

test("answers to its reply and its receipt join their messages, and a new enquiry arrives", async () => {
  const admin = await site.signIn(accounts.admin);
  await expectAnswersToJoin(admin);
  await site.expectEnquiryToArrive(admin);
});

// It was made while a second factor was required, and before the three newest lines of the log.
test("the backup is restored whole, sends nothing, and takes answers", async () => {
  const admin = await signInWithCode(accounts.secondFactor.recoveryCodes[0]);
  await site.expectBackupToRestore(admin);
  await expectEveryFile(admin);
  await expectResponses(admin, ["/saved-replies", "/imports"]);
  expect((await admin.get("/settings")).data.settings).toEqual({
    ...team.settings,
    requiresSecondFactor: true,
    spamPhrases: [],
  });
  expect((await admin.get("/audit-log")).data.data).toEqual(expect.arrayContaining(auditLog.slice(3)));
  expect((await admin.get("/users/me/preferences")).data.mailsAssignments).toBe(false);
  await expectAnswersToJoin(admin);

  await admin.patch("/settings", { requiresSecondFactor: false });
  await expectResponses(await site.signIn(accounts.admin), ["/mail", "/users/me/preferences"]);
});
