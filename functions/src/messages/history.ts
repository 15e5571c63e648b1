import { randomUUID } from "node:crypto";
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

export async function findEntry(messageId: string, id: string) {
  const stored = await historyOf(messageId).doc(id).get();
  return stored.exists ? ({ ...stored.data(), id } as HistoryEntry) : undefined;
}

export function addNote(messageId: string, author: User, text: string, noteId: string = randomUUID()) {
  return optimistically(async (writes) => {
    const message = await readMessage(messageId);
    const earlier = await findEntry(messageId, noteId);
    if (earlier) return earlier;

    const note: HistoryEntry = { ...entryBy(author, noteId), kind: "note", text };
    addEntry(writes, messageId, note);
    // Touching the message keeps a note from landing under one that is being erased.
    updateMessage(writes, message, {});
    return note;
  });
}
