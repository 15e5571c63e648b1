import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { listSenderFiles } from "../../functions/src/contract/erasure";
import { listStoredFiles } from "../../functions/src/contract/history";
import { eraseMessage } from "../../functions/src/erasure/messages";
import { eraseSender } from "../../functions/src/erasure/sender";
import { readSenderData } from "../../functions/src/erasure/sender-data";
import { receiveMail } from "../../functions/src/incoming/receive-mail";
import { collections } from "../../functions/src/store/collections";
import { restoreBackup } from "../../scripts/backup/restore";
import { writeBackup } from "../../scripts/backup/write";
import { aMail } from "../support/a-mail";
import { createAdmin } from "../support/accounts";
import { bytesOf } from "../support/conversation";
import { binary, GIF, gif, html, multipart, plain, readInput, toMail } from "../support/mime";
import { clearStore, everythingStored, storedMessage } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

connect("demo-kept-mail");
const sam = await createAdmin("Sam Lee");

const folder = mkdtempSync(join(tmpdir(), "linklight-kept-"));
const backup = join(folder, "backup.jsonl");
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(clearStore);
afterEach(() => void vi.unstubAllEnvs());

const ignore = () => {};
const take = async (raw) => storedMessage((await receiveMail(raw)).id);
const readTexts = (message) =>
  Promise.all(listStoredFiles([message]).map(async (file) => String(await bytesOf(file))));

const WITH_LOGO = multipart(
  "related",
  html('<p>Two racks</p><img src="cid:logo">'),
  gif("Content-ID: <logo>"),
);

test("a mail's headers, HTML and pictures are kept unlisted, restored and erased with it", async () => {
  const message = await take(toMail(WITH_LOGO, "X-Mailer: Sample"));
  expect(message).toMatchObject({
    files: [],
    mail: { kept: { pictures: [{ type: "image/gif", sources: ["cid:logo"] }] } },
  });
  const texts = await readTexts(message);
  expect(texts).toEqual([
    expect.stringContaining("X-Mailer: Sample"),
    expect.stringContaining("<p>Two racks</p>"),
    String(GIF),
  ]);

  await writeBackup(backup, ignore);
  await clearStore();
  await restoreBackup(backup, false, ignore);
  expect(await readTexts(await storedMessage(message.id))).toEqual(texts);

  await eraseMessage(message.id, sam);
  expect(await collections.files().listDocuments()).toEqual([]);
});

test.each(["Cc", "Bcc"])(
  "erasing an address in %s takes it out of the headers and the original, for good",
  async (header) => {
    // It is damaged, so that its original is kept, and that is larger than a chunk.
    const parts = multipart(
      "mixed",
      plain("Gr\ufffd\ufffde"),
      binary("application/pdf", Buffer.alloc(1_000_000)),
    );
    const raw = toMail(parts, `${header}: Omar Haddad <omar@example.com>, kim@example.com`);
    const { id } = await take(raw);
    await writeBackup(backup, ignore);

    await eraseSender("Omar@example.com", sam);
    expect(/omar|haddad/i.test(await everythingStored())).toBe(false);

    await eraseMessage(id, sam);
    await collections.erasures().doc(id).delete();
    await restoreBackup(backup, false, ignore);
    expect(/omar|haddad/i.test(await everythingStored())).toBe(false);
    const [, original, headers] = await readTexts(await storedMessage(id));
    expect(headers).toContain("kim@example.com");
    expect(original.endsWith(parts)).toBe(true);
  },
);

test("erasing the writer of an invitation leaves nothing of it in someone else's conversation", async () => {
  const { id } = await take(toMail(plain("Hello"), "Message-ID: <first@example.com>"));
  const invite = String(readInput("invite")).replace(
    /^From: .*/,
    "From: omar@example.com\nIn-Reply-To: <first@example.com>",
  );
  expect(await receiveMail(Buffer.from(invite))).toMatchObject({ outcome: "joined", id });
  await eraseSender("omar@example.com", sam);
  expect(await everythingStored()).not.toMatch(/omar|wharf/i);
});

test("a person's download has the HTML of their own mails alone, and headers only in their own conversation", async () => {
  await take(toMail(WITH_LOGO, "Message-ID: <first@example.com>"));
  await take(
    await aMail({ from: "omar@example.com", inReplyTo: "<first@example.com>", html: "<p>Omar's words</p>" }),
  );
  const download = async (address) =>
    Promise.all(
      listSenderFiles((await readSenderData(address)).data[0]).map(async (file) =>
        String(await bytesOf(file)),
      ),
    );

  expect(await download("ines@example.com")).toEqual([
    expect.stringMatching(/^From: Ines/),
    expect.stringContaining("Two racks"),
    String(GIF),
  ]);
  expect(await download("omar@example.com")).toEqual([expect.stringContaining("<p>Omar's words</p>")]);
});

test("past the day's limit a mail loses its files and pictures, says so, and keeps its words", async () => {
  vi.stubEnv("LINKLIGHT_LIMIT_MAIL_FILES_MB", "1");
  const long = plain(`${"Words. ".repeat(200_000)}The end`);
  const message = await take(
    toMail(multipart("mixed", WITH_LOGO, long, binary("application/pdf", Buffer.alloc(1_000_001)))),
  );
  expect(message).toMatchObject({
    files: [{ name: "Whole text.txt" }],
    mail: { problem: "overDailyLimit", kept: { html: { name: "Mail.html" }, pictures: [] } },
  });
  expect(String(await bytesOf(message.files[0])).endsWith("The end")).toBe(true);
});
