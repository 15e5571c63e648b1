import { FieldValue, type DocumentSnapshot, type Timestamp } from "firebase-admin/firestore";
import type { Status } from "../contract/message";
import { MAX_IDS_PER_QUERY, queries, type QuerySpec } from "../contract/queries";
import { HttpError } from "../errors/http-error";
import { deleteExpiredFiles, releaseFiles } from "../files/files";
import type { Sortable } from "../contract/search-index";
import { reindex } from "../search/reindex";
import { collections, historyCollection, toQuery } from "../store/collections";
import { readMessage, toMessage, updateMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";

/** What a commit deletes counts toward its 10 MiB. */
const KILOBYTES_PER_COMMIT = 8_000;
const MOST_KILOBYTES: Record<string, number> = { mail: 650, reply: 100, note: 10 };

const weightOf = (entry: DocumentSnapshot) => MOST_KILOBYTES[entry.get("kind") as string] ?? 1;
const kilobytesOf = (message: DocumentSnapshot) => Buffer.byteLength(JSON.stringify(message.data())) / 1_000;

/** How many of the first of these fit in one commit. */
function countFitting(weights: number[]) {
  let total = 0;
  const first = weights.findIndex((weight) => (total += weight) > KILOBYTES_PER_COMMIT);
  return first === -1 ? weights.length : first;
}

/** What remains is a marker with its id and times, which tells open inboxes and the index, and stops an old backup. */
export function markErased(writes: Writes, message: DocumentSnapshot, mark?: object) {
  const createdAt = message.get("createdAt") as Timestamp;
  writes.delete(message);
  writes.set(collections.erasures().doc(message.id), {
    erasedAt: FieldValue.serverTimestamp(),
    createdAt,
    ...mark,
  });
}

/**
 * Erases messages, as they were read, with all that hangs on them. Files and the index
 * are too large for the commit: the caller sees to them after it, or failing that the sweep.
 * Returns how many fitted. If not even the first does, it erases part of that one's history, and must be called again.
 */
export async function eraseSome(writes: Writes, candidates: DocumentSnapshot[], mark?: object) {
  const histories = await Promise.all(
    candidates.map(async ({ id }) => (await historyCollection(id).select("kind").get()).docs),
  );
  const weights = histories.map((entries, index) =>
    entries.reduce((sum, entry) => sum + weightOf(entry), kilobytesOf(candidates[index]!)),
  );
  const messages = candidates.slice(0, countFitting(weights));
  if (messages.length === 0) {
    const [entries = []] = histories;
    for (const entry of entries.slice(0, countFitting(entries.map(weightOf)))) writes.delete(entry);
    updateMessage(writes, candidates[0]!, {});
    return 0;
  }

  const ids = messages.map(({ id }) => id);
  const [files, submissions] = await Promise.all([
    toQuery(queries.messageFiles(ids)).select().get(),
    toQuery(queries.messageSubmissions(ids)).select().get(),
  ]);
  for (const document of [submissions.docs, ...histories.slice(0, ids.length)].flat())
    writes.delete(document);
  for (const message of messages) markErased(writes, message, mark);
  releaseFiles(writes, files.docs);
  return ids.length;
}

export async function eraseMessage(id: string, ifStatus?: Status) {
  async function eraseUnlessMoved(writes: Writes) {
    const stored = await readMessage(id);
    if (ifStatus && toMessage(stored).status !== ifStatus) {
      throw new HttpError(409, "Someone has moved this message meanwhile, so it was not erased");
    }
    return (await eraseSome(writes, [stored])) > 0 ? toMessage(stored) : undefined;
  }

  let erased;
  while (!erased) erased = await retryOnConflict(eraseUnlessMoved);
  await Promise.all([deleteExpiredFiles(), reindex([erased])]);
}

/** Erases what a query finds, a few to a commit, while `goesOn`. One that leaves the query meanwhile is spared. */
export async function eraseMatching(matching: QuerySpec, goesOn: (erased: number) => boolean = () => true) {
  const erased: Sortable[] = [];
  while (goesOn(erased.length)) {
    const { count, found } = await retryOnConflict(async (writes) => {
      const { docs } = await toQuery(matching).limit(MAX_IDS_PER_QUERY).get();
      return { found: docs, count: docs.length > 0 ? await eraseSome(writes, docs) : 0 };
    });
    if (count > 0) await deleteExpiredFiles();
    for (const { id, createdAt } of found.slice(0, count).map(toMessage)) erased.push({ id, createdAt });
    if (count === found.length && count < MAX_IDS_PER_QUERY) break;
  }
  await reindex(erased);
  return erased.length;
}
