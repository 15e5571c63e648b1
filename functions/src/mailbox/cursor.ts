import type { DocumentReference } from "firebase-admin/firestore";
import { MINUTE, SECOND } from "../contract/limits";
import { MAIL_FOLDERS, type MailFolder } from "../contract/mail";
import { collections } from "../store/collections";
import { retryOnConflict } from "../store/optimistic";

/** How far a folder has been read. It only saves work: a mail that is fetched twice is still stored once. */
export interface Cursor {
  /** Changes when the folder's numbers lose their meaning. */
  uidValidity: string;
  lastUid: number;
  /** When the folder was first looked for, in milliseconds. */
  connectedAt: number;
  /** Mails up to this one were there when the cursor was set, so only their dates tell the old ones. */
  renumberedUpTo: number;
  /** Missing up to format 6, when a cursor could pass a mail unfetched. Such a mailbox is read once more. */
  isExact?: true;
  /** The mail that the server would not hand over, and in how many fetches running. */
  refused?: { uid: number; count: number };
}

/** A folder of a mailbox, whose document holds a cursor for each. */
export interface FolderRef {
  state: DocumentReference;
  folder: MailFolder;
}

const toField = (folder: MailFolder) => (folder === "inbox" ? "cursor" : `${folder}Cursor`);

/** Stores what `change` makes of a folder's cursor, and returns it. */
function updateCursor<Next extends Cursor | undefined>(
  { state, folder }: FolderRef,
  change: (cursor: Cursor | undefined) => Next,
) {
  return retryOnConflict(async (writes) => {
    const stored = await state.get();
    const cursor = stored.get(toField(folder)) as Cursor | undefined;
    const next = change(cursor);
    if (next !== cursor) writes.put(stored, { [toField(folder)]: next });
    return next;
  });
}

/** IMAP's dates are in whole seconds. */
const thisSecond = () => Date.now() - (Date.now() % SECOND);

/** Matches no folder, so the next one to be opened is read from its start, for the mail since this time. */
const waitingSince = (connectedAt: number): Cursor => ({
  uidValidity: "",
  lastUid: 0,
  connectedAt,
  renumberedUpTo: 0,
});

/** Some servers make a folder only when they have a mail for it, and that mail is then new. */
export const awaitFolder = (ref: FolderRef) =>
  updateCursor(ref, (cursor) => cursor ?? waitingSince(thisSecond()));

/** Starts at the end of a folder that is new to us, and from the start of one that was renumbered or restored to. */
export function openCursor(ref: FolderRef, uidValidity: string, newestUid: number) {
  return updateCursor(ref, (earlier): Cursor => {
    if (earlier?.isExact && earlier.uidValidity === uidValidity) return earlier;
    return {
      uidValidity,
      connectedAt: earlier?.connectedAt ?? thisSecond(),
      lastUid: earlier ? 0 : newestUid,
      renumberedUpTo: newestUid,
      isExact: true,
    };
  });
}

/** Never moves back. Returns where it stands, which is further on if another fetch is ahead. */
export async function advanceCursor(ref: FolderRef, { uidValidity }: Cursor, lastUid: number) {
  const advanced = await updateCursor(ref, (cursor) =>
    cursor?.uidValidity === uidValidity && lastUid > cursor.lastUid ? { ...cursor, lastUid } : cursor,
  );
  return advanced?.uidValidity === uidValidity ? advanced.lastUid : Infinity;
}

/** Returns in how many fetches running the server has refused this mail. */
export async function countRefusal(ref: FolderRef, uid: number) {
  const counted = await updateCursor(ref, (cursor) => {
    const count = cursor?.refused?.uid === uid ? cursor.refused.count + 1 : 1;
    return cursor && { ...cursor, refused: { uid, count } };
  });
  return counted?.refused?.count ?? 0;
}

/** Left by a restore for the next fetch, whose mailbox may hold mail that came after the backup. */
const restorePoint = () => collections.mailboxes().doc("restored");

/** A fetch takes mail that came a little before it ended. */
const FETCH_LENGTH = 5 * MINUTE;

export async function fetchAgainFrom(fetchedAt: string) {
  await restorePoint().set({ since: Date.parse(fetchedAt) - FETCH_LENGTH });
}

/** After a restore, takes back the cursor of every folder that was first read later than the backup. */
export function rewindAfterRestore(state: DocumentReference) {
  return retryOnConflict(async (writes) => {
    const restored = await restorePoint().get();
    if (!restored.exists) return;
    const [stored, since] = [await state.get(), restored.get("since") as number];
    const late = MAIL_FOLDERS.map(toField).filter(
      (field) => ((stored.get(field) as Cursor | undefined)?.connectedAt ?? Infinity) > since,
    );
    writes.delete(restored);
    if (late.length > 0)
      writes.put(stored, Object.fromEntries(late.map((field) => [field, waitingSince(since)])));
  });
}
