import { getFirestore, type CollectionReference } from "firebase-admin/firestore";
import type { HistoryEntry } from "../contract/history";
import type { Message } from "../contract/message";
import { silenced } from "../notices/notice-state";
import { collections, historyOf } from "../store/collections";
import { addEntry } from "../store/history";
import { createMessage, updateMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";

export interface SavedMessage {
  message: Message;
  history: HistoryEntry[];
}

/** Adds those that are missing, in one commit, and changes nothing else. Returns what became of each. */
export function restoreMessages(saved: SavedMessage[], withErased: boolean) {
  const readAll = (collection: CollectionReference) =>
    getFirestore().getAll(...saved.map(({ message }) => collection.doc(message.id)));

  return retryOnConflict(async (writes) => {
    const [stored, erasures] = await Promise.all([
      readAll(collections.messages()),
      readAll(collections.erasures()),
    ]);
    return saved.map(({ message, history }, index) => {
      const [current, erasure] = [stored[index]!, erasures[index]!];
      if (current.exists) return "present";
      if (erasure.exists && !withErased) return "erased";
      if (erasure.exists) writes.delete(erasure);
      // Its days in Trash start again, or the daily job would erase what was just brought back.
      const discardedAt =
        erasure.exists && message.discardedAt ? new Date().toISOString() : message.discardedAt;
      createMessage(writes, { ...message, ...silenced(message.notices), discardedAt });
      for (const entry of history) addEntry(writes, message.id, entry);
      return "restored";
    });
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
      ...entries.map(({ id }) => historyOf(messageId).doc(id)),
    );
    const missing = entries.filter((_entry, index) => !stored[index]?.exists);
    if (!message?.exists || missing.length === 0) return;
    for (const entry of missing) addEntry(writes, messageId, entry);
    // Touching the message keeps entries from landing under one that is being erased.
    updateMessage(writes, message, {});
  });
}
