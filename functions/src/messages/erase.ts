import { FieldValue, getFirestore, type DocumentSnapshot } from "firebase-admin/firestore";
import type { Status } from "../contract/message";
import { queries, type QuerySpec } from "../contract/queries";
import { HttpError } from "../errors/http-error";
import { collections, historyOf, toQuery } from "../store/collections";
import { readMessage, toMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";

/** The most that one query can ask for by id. */
const ERASED_AT_ONCE = 30;

/**
 * Erases messages, as they were read, with all that hangs on them. A marker with only its id remains of each, which
 * tells open inboxes and keeps an old backup from bringing it back.
 */
async function erase(writes: Writes, messages: DocumentSnapshot[]) {
  const ids = messages.map(({ id }) => id);
  const [markers, ...belongings] = await Promise.all([
    getFirestore().getAll(...ids.map((id) => collections.erasures().doc(id))),
    toQuery(queries.submissionsOf(ids)).select().get(),
    ...ids.map((id) => historyOf(id).select().get()),
  ]);
  for (const document of [...messages, ...belongings.flatMap(({ docs }) => docs)]) writes.delete(document);
  for (const marker of markers) writes.put(marker, { erasedAt: FieldValue.serverTimestamp() });
}

export function eraseMessage(id: string, ifStatus?: Status) {
  return retryOnConflict(async (writes) => {
    const stored = await readMessage(id);
    if (ifStatus && toMessage(stored).status !== ifStatus) {
      throw new HttpError(409, "Someone has moved this message meanwhile, so it was not erased");
    }
    await erase(writes, [stored]);
  });
}

/** Erases what a query finds, a few to a commit, while `goesOn`. One that leaves the query meanwhile is spared. */
export async function eraseMatching(matching: QuerySpec, goesOn: (erased: number) => boolean = () => true) {
  let erased = 0;
  while (goesOn(erased)) {
    const count = await retryOnConflict(async (writes) => {
      const { docs } = await toQuery(matching).select().limit(ERASED_AT_ONCE).get();
      if (docs.length > 0) await erase(writes, docs);
      return docs.length;
    });
    erased += count;
    if (count < ERASED_AT_ONCE) break;
  }
  return erased;
}
