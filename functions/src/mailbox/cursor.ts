import type { DocumentReference } from "firebase-admin/firestore";
import { SECOND } from "../contract/durations";
import { retryOnConflict } from "../store/optimistic";

/** How far a mailbox has been read. It only saves work: a mail that is fetched twice is still stored once. */
export interface Cursor {
  uidValidity: string;
  lastUid: number;
  /** In milliseconds. Nothing from before it is taken. */
  connectedAt: number;
  /** Mails up to this one were there when the server renumbered them, so only their dates tell the old ones. */
  renumberedUpTo: number;
}

/** Starts at the end of a mailbox that is new to us, and from the start of one that has been renumbered. */
export function openCursor(state: DocumentReference, uidValidity: string, newestUid: number) {
  return retryOnConflict(async (writes) => {
    const stored = await state.get();
    const earlier = stored.get("cursor") as Cursor | undefined;
    if (earlier?.uidValidity === uidValidity) return earlier;
    // IMAP's dates are in whole seconds.
    const now = Date.now() - (Date.now() % SECOND);
    const cursor: Cursor = earlier
      ? { ...earlier, uidValidity, lastUid: 0, renumberedUpTo: newestUid }
      : { uidValidity, lastUid: newestUid, connectedAt: now, renumberedUpTo: 0 };
    writes.put(stored, { cursor });
    return cursor;
  });
}

/** Never moves back. Returns where it stands, which is further on if another fetch is ahead. */
export function advanceCursor(state: DocumentReference, { uidValidity }: Cursor, uid: number) {
  return retryOnConflict(async (writes) => {
    const stored = await state.get();
    const cursor = stored.get("cursor") as Cursor | undefined;
    if (cursor?.uidValidity !== uidValidity) return Infinity;
    if (uid > cursor.lastUid) writes.put(stored, { cursor: { ...cursor, lastUid: uid } });
    return Math.max(uid, cursor.lastUid);
  });
}
