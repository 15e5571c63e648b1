import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { takeSnapshot } from "../../functions/src/backup/snapshot";
import { HOUR } from "../../functions/src/contract/limits";
import { eraseMessage } from "../../functions/src/erasure/messages";
import { eraseSender } from "../../functions/src/erasure/sender";
import { receiveMail } from "../../functions/src/incoming/receive-mail";
import { sweep } from "../../functions/src/jobs/jobs";
import { changeMessages } from "../../functions/src/messages/change";
import { readConversation } from "../../functions/src/messages/read";
import {
  listSavedReplies,
  readSignature,
  saveReply,
  saveSignature,
} from "../../functions/src/replies/composing";
import { collections, historyCollection } from "../../functions/src/store/collections";
import { removeMember } from "../../functions/src/team/removal";
import { checkBackup } from "../../scripts/backup/read";
import { restoreBackup } from "../../scripts/backup/restore";
import { writeBackup } from "../../scripts/backup/write";
import { aMail, anAnswerTo } from "../support/a-mail";
import { createAdmin, createMember } from "../support/accounts";
import {
  aConversation,
  anEnquiryOfInes,
  bytesOf,
  entriesOf,
  queue,
  storeMails,
} from "../support/conversation";
import { killAt } from "../support/interrupt";
import { mailsWith } from "../support/mailbox";
import { clearStore, everythingStored, storedMessage } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

connect("demo-backup");
const sam = await createAdmin("Sam Lee");

const folder = mkdtempSync(join(tmpdir(), "linklight-backup-"));
const backup = join(folder, "backup.jsonl");
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(clearStore);
afterEach(() => void vi.useRealTimers());

const ignore = () => {};
const fileCount = async () => (await collections.files().listDocuments()).length;

test("a backup brings back the whole conversation, which goes on, and sends nothing", async () => {
  const plan = randomBytes(2_000_000);
  const { id, first, sent } = await aConversation(sam, plan);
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

test("erasing Omar takes his mail, file and address out of Ines's message, and no backup brings them back", async () => {
  const { id } = await aConversation(sam);
  await writeBackup(backup, ignore);
  expect(await eraseSender("Omar@example.com", sam)).toEqual({ erased: 0, removedFrom: 1 });
  await restoreBackup(backup, false, ignore);

  expect(await everythingStored()).not.toMatch(/omar/i);
  expect(await storedMessage(id)).toMatchObject({ conversation: { last: { kind: "reply" }, fileCount: 0 } });
  expect([await fileCount(), await entriesOf(id, "mail")]).toMatchObject([
    2,
    [{ mail: { problem: "erased" } }],
  ]);
});

test("unfinished work that is restored after its owner left goes to whoever took over", async () => {
  const kim = await createMember();
  const open = await anEnquiryOfInes({ ownerId: kim.id });
  const handled = await anEnquiryOfInes({ ownerId: kim.id, status: "handled" });
  await writeBackup(backup, ignore);
  await clearStore();
  await removeMember(kim.id, sam.id, sam);
  await restoreBackup(backup, false, ignore);
  expect([await storedMessage(open.id), await storedMessage(handled.id)]).toMatchObject([
    { ownerId: sam.id },
    { ownerId: kim.id },
  ]);
});

test("a backup that has lost a file is refused", async () => {
  await aConversation(sam);
  await writeBackup(backup, ignore);
  writeFileSync(backup, readFileSync(backup, "utf8").replace(/^\{"kind":"file".*\n/m, ""));
  await expect(checkBackup(backup)).rejects.toThrow("made with 4 files, and holds 3");
});

test("a backup is of one moment, whatever is added or erased while it is made", async () => {
  const { id } = await aConversation(sam);
  const [before, conversation] = [await storedMessage(id), await readConversation(id)];
  const snapshot = await takeSnapshot();
  await queue(id, sam);
  await anEnquiryOfInes();
  await eraseMessage(id, sam);

  const saved = [];
  for await (const each of snapshot.readMessages()) saved.push(each);
  expect(saved.map(({ message, history }) => [message, history.length])).toEqual([
    [before, conversation.length],
  ]);
  expect(String(await snapshot.readFile(before.files[0]))).toBe("plan");
});

test("a backup that outlasts its snapshot goes on with the files as they are, and counts those erased", async () => {
  await aConversation(sam);
  const { id } = await receiveMail(await aMail({ attachments: [{ filename: "late.txt", content: "Late" }] }));
  const [{ id: fileId }] = (await storedMessage(id)).files;
  await collections.files().doc(fileId).collection("chunks").doc("0").delete();
  const { missingFiles } = await writeBackup(backup, () => vi.setSystemTime(Date.now() + HOUR));
  expect([missingFiles, readFileSync(backup, "utf8").match(/^\{"kind":"file"/gm).length]).toEqual([1, 5]);
});

const loseEntries = async (id, entries) => {
  for (const entry of entries) await historyCollection(id).doc(entry.id).delete();
};

test.each([10, 60_000])(
  "a restore mends a message that lost mails of %i characters, and leaves it where it is",
  async (length) => {
    const { id } = await anEnquiryOfInes();
    await storeMails(id, 25, () => ({ text: "x".repeat(length) }));
    const mails = await entriesOf(id, "mail");
    await writeBackup(backup, ignore);
    await loseEntries(id, mails.slice(1));
    await changeMessages({ changeId: "away", ids: [id] }, { status: "trash" }, sam);

    expect((await restoreBackup(backup, false, ignore)).messages).toMatchObject({
      mended: 1,
      restored: 0,
      present: 0,
    });
    expect(await entriesOf(id, "mail")).toEqual(mails);
    expect(await storedMessage(id)).toMatchObject({
      status: "trash",
      conversation: { last: { id: mails.at(-1).id } },
    });
  },
);

test("mending does not bring back someone who was erased while their mail was lost", async () => {
  const { id } = await aConversation(sam);
  await writeBackup(backup, ignore);
  const [mail] = await entriesOf(id, "mail");
  await loseEntries(id, [mail]);
  await eraseSender("omar@example.com", sam);
  await restoreBackup(backup, false, ignore);
  expect(JSON.stringify([await storedMessage(id), await readConversation(id)])).not.toMatch(/omar/i);
});

test("what is brought back on purpose outlives the erasure's unfinished cleanup", async () => {
  const { id } = await aConversation(sam);
  const conversation = await readConversation(id);
  await writeBackup(backup, ignore);
  await killAt(2, () => eraseMessage(id, sam));
  await restoreBackup(backup, true, ignore);
  await sweep();
  expect(await readConversation(id)).toEqual(conversation);
  expect(String(await bytesOf((await storedMessage(id)).files[0]))).toBe("plan");
});

test("a new project learns of erasures from the newest backup, and keeps them out of an older one", async () => {
  const [{ id }, erased] = [await aConversation(sam), await anEnquiryOfInes()];
  const older = join(folder, "older.jsonl");
  await writeBackup(older, ignore);
  await eraseSender("omar@example.com", sam);
  await eraseMessage(erased.id, sam);
  await writeBackup(backup, ignore);
  expect(readFileSync(backup, "utf8")).not.toMatch(/omar@/i);

  // A new project makes a hash key of its own.
  await Promise.all([clearStore(), collections.keys().doc("hash").delete()]);
  vi.resetModules();
  const inNewProject = await import("../../scripts/backup/restore");
  await inNewProject.restoreBackup(backup, false, ignore);
  await loseEntries(id, await entriesOf(id, "mail"));
  const { messages } = await inNewProject.restoreBackup(older, false, ignore);
  expect(messages).toMatchObject({ erased: 1, mended: 1, restored: 0 });
  expect(await everythingStored()).not.toMatch(/omar@/i);
});
