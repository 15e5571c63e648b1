import { randomUUID } from "node:crypto";
import type { User } from "../contract/user";
import { idInUse } from "../errors/http-error";
import { addEntry, entryBy, findEntries } from "../store/history";
import { readMessage, updateMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";

export function addNote(messageId: string, author: User, text: string, noteId: string = randomUUID()) {
  return retryOnConflict(async (writes) => {
    const message = await readMessage(messageId);
    const earlier = (await findEntries([messageId], noteId)).get(messageId);
    if (earlier?.kind === "note" && earlier.text === text) return earlier;
    if (earlier) throw idInUse("id");

    const note = { ...entryBy(author, noteId), kind: "note" as const, text };
    addEntry(writes, messageId, note);
    // Touching the message keeps a note from landing under one that is being erased.
    updateMessage(writes, message, {});
    return note;
  });
}
