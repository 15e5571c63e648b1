import type { DocumentReference } from "firebase-admin/firestore";
import { delivery } from "../config/delivery";
import { MINUTE } from "../contract/limits";
import type { MailFolder, MailSetup } from "../contract/mail";
import { getUrlUser } from "../mail/sign-in";
import { collections } from "../store/collections";
import { keyedHash } from "../store/keyed-hash";
import { signalTeamChange } from "../store/settings";

const FAILING_AFTER = 15 * MINUTE;

export interface FolderResult {
  folder: MailFolder;
  problem: string | null;
  /** Whether it was read to its end. */
  isComplete: boolean;
}

interface State {
  /** These three are about the inbox. */
  fetchedAt?: string;
  firstTriedAt?: string;
  problem?: string | null;
  /** Of the other folders. */
  folderProblems?: { folder: MailFolder; problem: string; since: string }[];
  /** When every folder was last read to its end. A restore fetches again from then. */
  completedAt?: string;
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

const hasLasted = (since?: string) => since !== undefined && Date.now() - Date.parse(since) >= FAILING_AFTER;

function describe({ fetchedAt, firstTriedAt, problem, folderProblems = [] }: State) {
  return {
    fetchedAt: fetchedAt ?? null,
    problem: problem ?? null,
    isFailing: hasLasted(fetchedAt ?? firstTriedAt),
    folderProblems: folderProblems.map(({ since, ...rest }) => ({ ...rest, isFailing: hasLasted(since) })),
  };
}

const read = async (document: DocumentReference): Promise<State> => (await document.get()).data() ?? {};

/** The first result is the inbox's. It is the only one if the mailbox could not be opened. */
export async function recordFetch(document: DocumentReference, results: FolderResult[]) {
  const now = new Date().toISOString();
  const before = await read(document);
  const [inbox, ...others] = results;
  const findStart = (folder: MailFolder) =>
    before.folderProblems?.find((each) => each.folder === folder)?.since;
  const state: State = {
    firstTriedAt: before.firstTriedAt ?? now,
    problem: inbox?.problem ?? null,
    ...(!inbox?.problem && { fetchedAt: now }),
    ...(results.every(({ isComplete }) => isComplete) && { completedAt: now }),
    folderProblems: others.flatMap(({ folder, problem }) =>
      problem ? { folder, problem, since: findStart(folder) ?? now } : [],
    ),
  };
  const described = describe({ ...before, ...state });
  const isFailing = [described, ...described.folderProblems].some((each) => each.isFailing);
  await document.set({ ...state, wasFailing: isFailing }, { merge: true });
  if (isFailing !== Boolean(before.wasFailing)) await signalTeamChange();
}

export async function describeMailbox(): Promise<MailSetup["mailbox"]> {
  const { imap } = delivery();
  return imap ? describe(await read(await stateDocument(imap.url))) : null;
}
