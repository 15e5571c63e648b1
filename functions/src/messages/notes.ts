import { randomUUID } from "node:crypto";
import type { HistoryEntry } from "../contract/history";
import type { User } from "../contract/user";
import { addEntry, entryBy, findEntries } from "../store/history";
import { readMessage, updateMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";

export function addNote(messageId: string, author: User, text: string, noteId: string = randomUUID()) {
  return retryOnConflict(async (writes) => {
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
