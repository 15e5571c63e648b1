import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { DAY, HOUR } from "../../functions/src/contract/limits";
import { storeFiles } from "../../functions/src/files/files";
import { receiveMail } from "../../functions/src/incoming/receive-mail";
import { eraseOld, sweep } from "../../functions/src/jobs/jobs";
import { correctContact } from "../../functions/src/messages/corrections";
import { eraseSender } from "../../functions/src/messages/erase-sender";
import { readConversation } from "../../functions/src/messages/read";
import {
  listSavedReplies,
  readSignature,
  saveReply,
  saveSignature,
} from "../../functions/src/replies/composing";
import { collections } from "../../functions/src/store/collections";
import { updateSettings } from "../../functions/src/store/settings";
import { checkBackup } from "../../scripts/backup/read";
import { restoreBackup } from "../../scripts/backup/restore";
import { writeBackup } from "../../scripts/backup/write";
import { aDeliveryReport, aMail, anAnswerTo } from "../support/a-mail";
import { createAdmin } from "../support/accounts";
import { anEnquiryOfInes, bytesOf, entriesOf, queue, sendReply } from "../support/conversation";
import { mailsWith } from "../support/mailbox";
import { clearStore, everythingStored, storedMessage, storedMessages, storeMessages } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

connect("demo-lifetime");
const sam = await createAdmin("Sam Lee");

const folder = mkdtempSync(join(tmpdir(), "linklight-lifetime-"));
const backup = join(folder, "backup.jsonl");
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(clearStore);
afterEach(() => void vi.useRealTimers());

const ignore = () => {};
const fileCount = async () => (await collections.files().listDocuments()).length;

/** Ines writes, Sam replies with Omar in Cc, and Omar answers; each mail has a file. */
async function aConversation(plan = "plan") {
  const first = await aMail({
    cc: "omar@example.com",
    attachments: [{ filename: "plan.bin", content: plan }],
  });
  const { id } = await receiveMail(first);
  const sent = await sendReply(id, sam, { cc: ["omar@example.com"] });
  const attachments = [{ filename: "omar.txt", content: "His file" }];
  await receiveMail(
    await anAnswerTo(sent, { from: "Omar Haddad <omar@example.com>", text: "Omar's words", attachments }),
  );
  return { id, first, sent };
}

test.each(["ines@example.com", "ines@example.org"])(
  "erasing %s leaves nothing of her conversation",
  async (email) => {
    const { id } = await aConversation();
    await storeFiles([{ name: "draft.pdf", type: "", content: Buffer.from("draft") }], id);
    await correctContact(id, { email: "ines@example.org" }, sam);
    expect(await eraseSender(email)).toEqual({ erased: 1 });
    expect(await everythingStored()).not.toMatch(/ines|omar|quote|files\/|example/i);
  },
);

test("erasing Omar takes his mail, file and address out of Ines's message, and no backup brings them back", async () => {
  const { id } = await aConversation();
  await writeBackup(backup, ignore);
  expect(await eraseSender("Omar@example.com")).toEqual({ erased: 0, removedFrom: 1 });
  await restoreBackup(backup, false, ignore);

  expect(await everythingStored()).not.toMatch(/omar/i);
  expect(await storedMessage(id)).toMatchObject({ conversation: { last: { kind: "reply" }, fileCount: 0 } });
  expect([await fileCount(), await entriesOf(id, "mail")]).toMatchObject([
    1,
    [{ mail: { problem: "erased" } }],
  ]);
});

test("a conversation that is too long for one commit is erased whole, with the next", async () => {
  const { sent } = await aConversation();
  for (let count = 0; count < 14; count++) await receiveMail(await anAnswerTo(sent));
  await anEnquiryOfInes();
  expect(await eraseSender("ines@example.com")).toEqual({ erased: 2 });
  expect(await everythingStored()).not.toMatch(/messages\//);
});

test("a bounce that came after its message was erased goes with the address", async () => {
  await receiveMail(aDeliveryReport({ headerLines: [] }, "ines@example.com"));
  await eraseSender("ines@example.com");
  expect(await storedMessages()).toEqual([]);
});

test("retention counts from the last reply or person's mail", async () => {
  const createdAt = new Date(Date.now() - 40 * DAY).toISOString();
  const [replied, , absent] = await storeMessages({ createdAt }, { createdAt }, { createdAt });
  await queue(replied.id, sam);
  const away = {
    from: absent.email,
    subject: absent.reference,
    headers: { "Auto-Submitted": "auto-replied" },
  };
  expect((await receiveMail(await aMail(away))).id).toBe(absent.id);
  await updateSettings({ retentionDays: 30 });
  await eraseOld();
  expect(await storedMessages()).toMatchObject([{ id: replied.id }]);
});

test("the sweep takes a file that nothing came to hold, and a draft's only after a week", async () => {
  const { id } = await aConversation();
  const upload = { name: "a", type: "", content: Buffer.from("a") };
  await Promise.all([storeFiles([upload]), storeFiles([upload], id)]);
  const counts = [];
  for (const wait of [0, 2 * HOUR, 7 * DAY]) {
    vi.setSystemTime(Date.now() + wait);
    await sweep();
    counts.push(await fileCount());
  }
  expect(counts).toEqual([4, 3, 2]);
});

test("a backup brings back the whole conversation, which goes on, and sends nothing", async () => {
  const plan = randomBytes(2_000_000);
  const { id, first, sent } = await aConversation(plan);
  const waiting = await queue((await anEnquiryOfInes()).id, sam);
  await saveSignature(sam, "Sam");
  await saveReply({ id: "thanks", title: "Thanks", text: "Thank you." });
  const conversation = await readConversation(id);
  await writeBackup(backup, ignore);
  await clearStore();

  await restoreBackup(backup, false, ignore);
  // As if the first run had been killed within a file.
  const { files } = await storedMessage(id);
  await collections.files().doc(files[0].id).update({ expiresAt: new Date(), messageId: null });
  await restoreBackup(backup, false, ignore);
  vi.setSystemTime(Date.now() + 2 * HOUR);
  await sweep();

  expect(await readConversation(id)).toEqual(conversation);
  expect((await bytesOf(files[0])).equals(plan)).toBe(true);
  expect([await readSignature(sam), await listSavedReplies()]).toMatchObject(["Sam", [{ title: "Thanks" }]]);
  expect(await mailsWith(waiting.replyId)).toEqual([]);
  expect(await entriesOf(waiting.messageId, "reply")).toMatchObject([
    { delivery: { state: "failed", dueAt: null } },
  ]);
  expect(await receiveMail(first)).toEqual({ outcome: "repeat" });
  expect(await receiveMail(await anAnswerTo(sent))).toMatchObject({ outcome: "joined", id });
});

test("a backup that has lost a file is refused", async () => {
  await aConversation();
  await writeBackup(backup, ignore);
  writeFileSync(backup, readFileSync(backup, "utf8").replace(/^\{"kind":"file".*\n/m, ""));
  await expect(checkBackup(backup)).rejects.toThrow("made with 2 files, and holds 1");
});
