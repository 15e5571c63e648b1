import type { DocumentSnapshot, QueryDocumentSnapshot, Timestamp } from "firebase-admin/firestore";
import { MINUTE } from "../contract/limits";
import { queries } from "../contract/queries";
import { FORMAT } from "../contract/upgrade";
import { collections, toPagedQuery } from "../store/collections";
import { backfillOf } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";

const PAGE_SIZE = 500;

/** A write can land a little after the time that it is stamped with, so the saved cursor stays this far behind. */
const SETTLING_TIME = MINUTE;

type Cursor = [updatedAt: Timestamp, id: string];

const cursorAt = (read: QueryDocumentSnapshot): Cursor => [read.get("updatedAt") as Timestamp, read.id];

/** One for each format, so that two releases that run side by side do not move each other's. */
const progressDocument = () => collections.backfills().doc(`format-${FORMAT}`);

async function backfillPage(writes: Writes, pageSize: number, from?: Cursor) {
  const progress = await progressDocument().get();
  const after = from ?? (progress.get("cursor") as Cursor | undefined);
  const all = toPagedQuery(queries.inOrderOfChange()).limit(pageSize);
  const { docs, readTime } = await (after ? all.startAfter(...after) : all).get();

  let upgraded = 0;
  for (const read of docs) {
    const fields = backfillOf(read);
    if (!fields) continue;
    // Not through updateMessage: nothing has happened to the message, so its time and revision stay.
    writes.put(read, fields);
    upgraded++;
  }

  const cursors = docs.map(cursorAt);
  const settled = cursors.findLast(([time]) => time.toMillis() < readTime.toMillis() - SETTLING_TIME);
  if (settled) writes.put(progress, { cursor: settled });
  return { checked: docs.length, upgraded, next: docs.length === pageSize ? cursors.at(-1) : undefined };
}

/**
 * Stores what queries need on each message that lacks it, a page to a commit, until done or `forMs` have passed.
 * It walks in the order of the last change, so whatever an older release writes meanwhile lies ahead of it.
 */
export async function backfill({ forMs = Infinity, pageSize = PAGE_SIZE } = {}) {
  const deadline = Date.now() + forMs;
  const total = { checked: 0, upgraded: 0 };
  let cursor: Cursor | undefined;
  do {
    const page = await retryOnConflict((writes) => backfillPage(writes, pageSize, cursor));
    total.checked += page.checked;
    total.upgraded += page.upgraded;
    cursor = page.next;
  } while (cursor && Date.now() < deadline);
  return { ...total, isDone: !cursor };
}

/** For a message that an older release has just written, so that it need not wait for the sweep. */
export async function backfillOne(written: DocumentSnapshot) {
  if (!backfillOf(written)) return;
  await retryOnConflict(async (writes) => {
    const read = await written.ref.get();
    const fields = read.exists && backfillOf(read);
    if (fields) writes.put(read, fields);
  });
}
