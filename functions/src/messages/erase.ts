import { FieldValue, getFirestore, type DocumentSnapshot } from "firebase-admin/firestore";
import type { Status } from "../contract/message";
import { queries, type QuerySpec } from "../contract/queries";
import { HttpError } from "../errors/http-error";
import { deleteOrphans, releaseFiles } from "../files/files";
import { collections, historyOf, toQuery } from "../store/collections";
import { readMessage, toMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";

/** The most that one query can ask for by id. */
const ERASED_AT_ONCE = 30;

/**
 * Erases messages, as they were read, with all that hangs on them. A marker with only its id remains of each, which
 * tells open inboxes and keeps an old backup from bringing it back. Files are too large for the commit, and follow it.
 */
async function erase(writes: Writes, messages: DocumentSnapshot[]) {
  const ids = messages.map(({ id }) => id);
  const [markers, files, ...belongings] = await Promise.all([
    getFirestore().getAll(...ids.map((id) => collections.erasures().doc(id))),
    toQuery(queries.filesOf(ids)).select().get(),
    toQuery(queries.submissionsOf(ids)).select().get(),
    ...ids.map((id) => historyOf(id).select().get()),
  ]);
  for (const document of [...messages, ...belongings.flatMap(({ docs }) => docs)]) writes.delete(document);
  for (const marker of markers) writes.put(marker, { erasedAt: FieldValue.serverTimestamp() });
  releaseFiles(writes, files.docs);
}

export async function eraseMessage(id: string, ifStatus?: Status) {
  await retryOnConflict(async (writes) => {
    const stored = await readMessage(id);
    if (ifStatus && toMessage(stored).status !== ifStatus) {
      throw new HttpError(409, "Someone has moved this message meanwhile, so it was not erased");
    }
    await erase(writes, [stored]);
  });
  await deleteOrphans();
}

/** Mails can be long, and what a commit deletes counts toward its 10 MiB. So a commit takes one such message. */
const hasMails = (message: DocumentSnapshot) =>
  Boolean(message.get("conversation.last") ?? message.get("mail"));

/** Erases what a query finds, a few to a commit, while `goesOn`. One that leaves the query meanwhile is spared. */
export async function eraseMatching(matching: QuerySpec, goesOn: (erased: number) => boolean = () => true) {
  let erased = 0;
  while (goesOn(erased)) {
    const { count, isLast } = await retryOnConflict(async (writes) => {
      const { docs } = await toQuery(matching).select("conversation", "mail").limit(ERASED_AT_ONCE).get();
      const taken = docs.some(hasMails) ? docs.slice(0, docs.findIndex(hasMails) + 1) : docs;
      if (taken.length > 0) await erase(writes, taken);
      return { count: taken.length, isLast: taken.length === docs.length && docs.length < ERASED_AT_ONCE };
    });
    if (count > 0) await deleteOrphans();
    erased += count;
    if (isLast) break;
  }
  return erased;
}
