import { fromStoredEntry, isShown, type HistoryEntry } from "@contract/history";
import { queries } from "@contract/queries";
import type { QuerySnapshot } from "firebase/firestore";
import { useMemo } from "react";
import { asyncScheduler, concat, map, skipWhile, subscribeOn, takeWhile } from "rxjs";
import { isFromServer } from "~/inbox/data/sync/snapshots";
import { useInbox } from "~/inbox/data/sync/inbox-context";
import { createLiveHook } from "~/inbox/data/sync/use-live";

/** More than a screen shows. A long conversation opens on these, and the earlier ones follow. */
const FIRST_SHOWN = 15;

/** Time for those to be drawn. */
const PAUSE_MS = 100;

const NONE: HistoryEntry[] = [];

const useLive = createLiveHook("conversation");

const isCut = (snapshot: QuerySnapshot) => isFromServer(snapshot) && snapshot.size === FIRST_SHOWN;

const entriesIn = ({ docs }: QuerySnapshot) =>
  docs
    .map((doc) => fromStoredEntry(doc.id, doc.data()))
    .filter(isShown)
    .reverse();

/** A message's notes, replies, mails and changes, oldest first. */
export function useConversation(messageId: string) {
  const { db } = useInbox();
  const source = useMemo(() => {
    const spec = queries.history(messageId);
    const latest = db.listen(spec, FIRST_SHOWN).pipe(
      takeWhile((snapshot) => !isCut(snapshot), true),
      map((snapshot) => ({
        entries: entriesIn(snapshot),
        isWhole: isFromServer(snapshot) && !isCut(snapshot),
      })),
    );
    const all = db.listen(spec).pipe(
      subscribeOn(asyncScheduler, PAUSE_MS),
      // Until the server has answered, the cache holds less than is on screen.
      skipWhile((snapshot) => !isFromServer(snapshot)),
      map((snapshot) => ({ entries: entriesIn(snapshot), isWhole: true })),
    );
    return concat(latest, all);
  }, [db, messageId]);
  const { value, hasFailed } = useLive(source);
  return { entries: value?.entries ?? NONE, isWhole: value?.isWhole ?? false, hasFailed };
}

export type ConversationState = ReturnType<typeof useConversation>;
