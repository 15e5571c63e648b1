import type { DocumentReference } from "firebase-admin/firestore";
import { delivery } from "../config/delivery";
import { MINUTE, SECOND } from "../contract/limits";
import type { MailSetup } from "../contract/mail";
import { getUrlUser } from "../mail/sign-in";
import { collections } from "../store/collections";
import { keyedHash } from "../store/keyed-hash";
import { retryOnConflict } from "../store/optimistic";
import { signalTeamChange } from "../store/settings";

const FAILING_AFTER = 15 * MINUTE;

interface State {
  fetchedAt?: string;
  firstTriedAt?: string;
  problem?: string | null;
  /** What open inboxes were last told. */
  wasFailing?: boolean;
}

/** One for each mailbox, so that another starts afresh and a new password does not. */
export async function stateDocument(url: string) {
  const { hostname, pathname } = new URL(url);
  const folder = pathname.slice(1).replace(/^inbox$/i, "");
  return collections
    .mailboxes()
    .doc(await keyedHash("mailbox", hostname, getUrlUser(url).toLowerCase(), folder));
}

function isFailing({ fetchedAt, firstTriedAt }: State) {
  const since = fetchedAt ?? firstTriedAt;
  return since !== undefined && Date.now() - Date.parse(since) >= FAILING_AFTER;
}

const read = async (document: DocumentReference): Promise<State> => (await document.get()).data() ?? {};

export async function recordFetch(document: DocumentReference, problem: string | null) {
  const now = new Date().toISOString();
  const { fetchedAt, firstTriedAt = now, wasFailing = false } = await read(document);
  const state = { firstTriedAt, problem, ...(!problem && { fetchedAt: now }) };
  const failing = isFailing({ fetchedAt, ...state });
  await document.set({ ...state, wasFailing: failing }, { merge: true });
  if (failing !== wasFailing) await signalTeamChange();
}

export async function describeMailbox(): Promise<MailSetup["mailbox"]> {
  const { imap } = delivery();
  if (!imap) return null;
  const state = await read(await stateDocument(imap.url));
  return { fetchedAt: state.fetchedAt ?? null, problem: state.problem ?? null, isFailing: isFailing(state) };
}

/** How far a mailbox has been read. It only saves work: a mail that is fetched twice is still stored once. */
export interface Cursor {
  uidValidity: string;
  lastUid: number;
  /** In milliseconds. Nothing from before it is taken. */
  connectedAt: number;
  /** Mails up to this one were there when the cursor was set, so only their dates tell the old ones. */
  renumberedUpTo: number;
  /** Missing up to format 6, when a cursor could pass a mail unfetched. Such a mailbox is read once more. */
  isExact?: true;
}

/** Left by a restore for the next fetch, whose mailbox may hold mail that came after the backup. */
const restorePoint = () => collections.mailboxes().doc("restored");

/** A fetch takes mail that came a little before it ended. */
const FETCH_LENGTH = 5 * MINUTE;

export async function fetchAgainFrom(fetchedAt: string) {
  await restorePoint().set({ since: Date.parse(fetchedAt) - FETCH_LENGTH });
}

/** Starts at the end of a mailbox that is new to us, and from the start of one that was renumbered or restored to. */
export function openCursor(state: DocumentReference, uidValidity: string, newestUid: number) {
  return retryOnConflict(async (writes) => {
    const [stored, restored] = await Promise.all([state.get(), restorePoint().get()]);
    const earlier = stored.get("cursor") as Cursor | undefined;
    const since = (restored.get("since") as number | undefined) ?? Infinity;
    if (restored.exists) writes.delete(restored);
    if (earlier?.isExact && earlier.uidValidity === uidValidity && earlier.connectedAt <= since)
      return earlier;

    // IMAP's dates are in whole seconds.
    const connectedAt = Math.min(earlier?.connectedAt ?? Date.now() - (Date.now() % SECOND), since);
    const isNew = !earlier && !restored.exists;
    const cursor: Cursor = {
      uidValidity,
      connectedAt,
      lastUid: isNew ? newestUid : 0,
      renumberedUpTo: newestUid,
      isExact: true,
    };
    writes.put(stored, { cursor });
    return cursor;
  });
}

/** Returns in how many fetches running the server has refused this mail. */
export function countRefusal(state: DocumentReference, uid: number) {
  return retryOnConflict(async (writes) => {
    const stored = await state.get();
    const count = stored.get("refused.uid") === uid ? (stored.get("refused.count") as number) + 1 : 1;
    writes.put(stored, { refused: { uid, count } });
    return count;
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
