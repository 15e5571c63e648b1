import { getFirestore, type DocumentSnapshot } from "firebase-admin/firestore";
import { fromStoredEntry, type HistoryEntry } from "../contract/history";
import { queries } from "../contract/queries";
import { toActor, type Actor } from "../contract/user";
import { everyEntry, historyCollection, toQuery } from "./collections";
import type { Writes } from "./optimistic";

export const toEntry = (read: DocumentSnapshot) => fromStoredEntry(read.id, read.data() ?? {});
const messageIdOf = (read: DocumentSnapshot) => read.ref.parent.parent?.id ?? "";

export function entryBy(by: Actor, entryId: string) {
  return { id: entryId, at: new Date().toISOString(), by: toActor(by) };
}

export function addEntry(writes: Pick<Writes, "create">, messageId: string, { id, ...entry }: HistoryEntry) {
  writes.create(historyCollection(messageId).doc(id), entry);
}

/** A message's entries, oldest first. */
export const readHistory = async (messageId: string) =>
  (await toQuery(queries.history(messageId)).get()).docs.reverse();

/** The entry with this id, for each of the messages that has one. */
export async function findEntries(messageIds: string[], id: string) {
  const read = await getFirestore().getAll(
    ...messageIds.map((messageId) => historyCollection(messageId).doc(id)),
  );
  return new Map(read.filter(({ exists }) => exists).map((entry) => [messageIdOf(entry), toEntry(entry)]));
}

/** By message id. One query for all of them; a query for each message would cost a read even where it finds nothing. */
export async function readAllHistories() {
  const histories = new Map<string, HistoryEntry[]>();
  for (const read of (await everyEntry().get()).docs) {
    const entries = histories.get(messageIdOf(read)) ?? [];
    entries.push(toEntry(read));
    histories.set(messageIdOf(read), entries);
  }
  return histories;
}
