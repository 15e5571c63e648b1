import { EMPTY, catchError, first, from, mergeMap, tap } from "rxjs";
import { createStore } from "zustand";
import { storedKeys, storedValue } from "~/browser/stored-value";
import type { Database } from "./firestore";
import { isFromServer } from "./snapshots";

const KINDS = ["note", "reply"] as const;
const DRAFT_KEY = new RegExp(`^(?:${KINDS.join("|")})-(.+)$`);

export type DraftKind = (typeof KINDS)[number];

/** Those written since the page loaded, which then outlast a dialog even where storage is blocked. */
export const writtenDrafts = createStore<Record<string, unknown>>(() => ({}));

/** Unsent words on a message, kept in this tab so that neither Escape nor a reload costs them. */
export function draftOf<Draft>(kind: DraftKind, messageId: string) {
  const key = `${kind}-${messageId}`;
  const stored = storedValue<Draft>("sessionStorage", key);
  return {
    read: () => {
      const written = writtenDrafts.getState();
      if (!(key in written)) written[key] = stored.read();
      return written[key] as Draft | undefined;
    },
    write: (draft: Draft | undefined) => {
      stored.write(draft);
      writtenDrafts.setState({ [key]: draft });
    },
  };
}

function idsWithDrafts() {
  const held = Object.entries(writtenDrafts.getState()).flatMap(([key, draft]) => (draft ? key : []));
  return [...new Set([...storedKeys("sessionStorage"), ...held])].flatMap(
    (key) => DRAFT_KEY.exec(key)?.[1] ?? [],
  );
}

export function dropDraftsOf(messageIds: string[]) {
  const drafted = new Set(idsWithDrafts());
  for (const id of messageIds.filter((each) => drafted.has(each)))
    for (const kind of KINDS) draftOf(kind, id).write(undefined);
}

/** For messages that were erased while this tab was elsewhere. */
export const dropDraftsOfErased = (db: Database) =>
  from(idsWithDrafts()).pipe(
    mergeMap((id) =>
      db.listenToDocument(`messages/${id}`).pipe(
        first(isFromServer),
        catchError(() => EMPTY),
      ),
    ),
    tap((stored) => stored.exists() || dropDraftsOf([stored.id])),
  );

const dropAll = () => dropDraftsOf(idsWithDrafts());

const author = storedValue<string>("sessionStorage", "drafts-author");

/** Drafts outlive a sign-in that ends by itself, but only for their author. */
export function keepDraftsFor(userId: string) {
  if ((author.read() ?? userId) !== userId) dropAll();
  author.write(userId);
}

// Prerendering loads this module too, and must not be kept waiting by a channel.
const logouts = typeof window === "undefined" ? undefined : new BroadcastChannel("logout");
logouts?.addEventListener("message", dropAll);

export function dropDraftsInEveryTab() {
  dropAll();
  logouts?.postMessage("");
}
