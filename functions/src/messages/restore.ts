import { getFirestore } from "firebase-admin/firestore";
import type { AttachedFile } from "../contract/file";
import { listFiles, listMails, type HistoryEntry } from "../contract/history";
import type { Message } from "../contract/message";
import { attachFiles, readFileRecords, writeFile } from "../files/files";
import { settled, silenced } from "../notices/notice-state";
import { collections, historyCollection, readEach } from "../store/collections";
import { addEntry, readHistory, toEntry } from "../store/history";
import { mailIdRecords } from "../store/keyed-hash";
import { createMessage, findMessage, toMessage, updateMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";

export interface SavedMessage {
  message: Message;
  history: HistoryEntry[];
}

const isPending = (entry: HistoryEntry) =>
  entry.kind === "reply" && ["queued", "sending"].includes(entry.delivery.state);

/** A restore sends nothing. A reply that was on its way may have left since, which only a person can find out. */
function stopped(entry: HistoryEntry): HistoryEntry {
  if (entry.kind !== "reply") return entry;
  const detail = "It was on its way when the backup was made, and may have been sent";
  const delivery = isPending(entry) ? settled(entry.delivery, { state: "failed", detail }) : entry.delivery;
  return { ...entry, delivery: { ...delivery, dueAt: null } };
}

/** With the records by which a mail is known again, since their key is not in a backup. */
async function addEntries(writes: Writes, message: Message, entries: HistoryEntry[]) {
  for (const entry of entries) addEntry(writes, message.id, stopped(entry));
  for (const mail of listMails(message, entries))
    for (const record of await mailIdRecords(mail)) writes.set(record, { messageId: message.id });
}

/** Adds those that are missing, in one commit, and changes nothing else. Returns what became of each. */
export function restoreMessages(saved: SavedMessage[], withErased: boolean) {
  const ids = saved.map(({ message }) => message.id);

  return retryOnConflict(async (writes) => {
    const [stored, erasures] = await Promise.all([
      readEach(collections.messages(), ids),
      readEach(collections.erasures(), ids),
    ]);
    const outcomes = saved.map(async ({ message, history }, index) => {
      const [current, erasure] = [stored[index]!, erasures[index]!];
      if (current.exists) return "present";
      if (erasure.exists && !withErased) return "erased";
      if (erasure.exists) writes.delete(erasure);
      // Its days in Trash start again, or the daily job would erase what was just brought back.
      const discardedAt =
        erasure.exists && message.discardedAt ? new Date().toISOString() : message.discardedAt;
      const conversation = {
        ...message.conversation,
        ...(history.some(isPending) && { isUndelivered: true }),
      };
      createMessage(writes, { ...message, ...silenced(message.notices), discardedAt, conversation });
      await addEntries(writes, message, history);
      return "restored";
    });
    return Promise.all(outcomes);
  });
}

/**
 * For a history too long to share a commit with its message: adds these entries where they are missing, which is
 * always right, since a history only grows. So a restore that was cut short is finished by the next.
 */
export function restoreEntries(messageId: string, entries: HistoryEntry[]) {
  return retryOnConflict(async (writes) => {
    const [message, ...stored] = await getFirestore().getAll(
      collections.messages().doc(messageId),
      ...entries.map(({ id }) => historyCollection(messageId).doc(id)),
    );
    const missing = entries.filter((_entry, index) => !stored[index]?.exists);
    if (!message?.exists || missing.length === 0) return;
    await addEntries(writes, toMessage(message), missing);
    // Touching the message keeps entries from landing under one that is being erased.
    updateMessage(writes, message, {});
  });
}

/** Only a file that a stored message names and lacks: one whose mail was erased stays gone. */
export async function restoreFile(messageId: string, file: AttachedFile, content: Buffer) {
  async function findHolder() {
    const stored = await findMessage(messageId);
    const named = stored && [
      ...toMessage(stored).files,
      ...listFiles((await readHistory(messageId)).map(toEntry)),
    ];
    return named?.some(({ id }) => id === file.id) ? stored : undefined;
  }

  const [record] = await readFileRecords([file.id]);
  if (record?.get("expiresAt") === null || !(await findHolder())) return;
  await writeFile(file, content);
  await retryOnConflict(async (writes) => {
    const holder = await findHolder();
    if (!holder) return;
    await attachFiles(writes, messageId, [file]);
    updateMessage(writes, holder, {});
  });
}
