import type { DocumentReference } from "firebase-admin/firestore";
import { delivery } from "../config/delivery";
import { MINUTE } from "../contract/limits";
import type { MailSetup } from "../contract/mail";
import { getUrlUser } from "../mail/sign-in";
import { collections } from "../store/collections";
import { keyedHash } from "../store/keyed-hash";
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
