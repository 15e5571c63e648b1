import { randomUUID } from "node:crypto";
import { getFirestore } from "firebase-admin/firestore";
import type { HistoryEntry } from "../contract/history";
import type { User } from "../contract/user";
import { historyOf } from "../store/collections";
import { optimistically, type Writes } from "../store/optimistic";
import { readMessage, updateMessage } from "./message-store";

export function entryBy({ id, name }: User, entryId: string) {
  return { id: entryId, at: new Date().toISOString(), by: { id, name } };
}

export function addEntry(writes: Writes, messageId: string, { id, ...entry }: HistoryEntry) {
  writes.create(historyOf(messageId).doc(id), entry);
}

/** The entry with this id, for each of the messages that has one. */
export async function findEntries(messageIds: string[], id: string) {
  const stored = await getFirestore().getAll(...messageIds.map((messageId) => historyOf(messageId).doc(id)));
  const found = stored.filter(({ exists }) => exists);
  return new Map(
    found.map((entry) => [entry.ref.parent.parent?.id, { ...entry.data(), id } as HistoryEntry]),
  );
}

export function addNote(messageId: string, author: User, text: string, noteId: string = randomUUID()) {
  return optimistically(async (writes) => {
    const message = await readMessage(messageId);
    const earlier = (await findEntries([messageId], noteId)).get(messageId);
    if (earlier) return earlier;

    const note: HistoryEntry = { ...entryBy(author, noteId), kind: "note", text };
    addEntry(writes, messageId, note);
    // Touching the message keeps a note from landing under one that is being erased.
    updateMessage(writes, message, {});
    return note;
  });
}
