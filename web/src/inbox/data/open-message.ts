import { useMemo } from "react";
import { asyncScheduler, concat, filter, map, skipWhile, subscribeOn, takeWhile, tap } from "rxjs";
import type { QuerySnapshot } from "firebase/firestore";
import { fromStoredEntry, isShown, type HistoryEntry } from "@contract/history";
import type { Message } from "@contract/message";
import { queries } from "@contract/queries";
import { useInbox, useKnownMessages } from "./sync/inbox-context";
import { changedMessages, isFromServer, toMessage } from "./sync/snapshots";
import { createLiveHook } from "./sync/use-live";
import { select } from "~/inbox/search/scope";

const useLive = createLiveHook("message");

/** One message, in full. A list may know only its row, and a link nothing but its id. */
export function useMessage(id: string) {
  const { db, cache } = useInbox();
  const message = useKnownMessages().find((each) => each.id === id);
  const isKnown = Boolean(message);
  const existence = useMemo(() => {
    if (isKnown) return undefined;
    return db.listenToDocument(`messages/${id}`).pipe(
      filter(isFromServer),
      tap((stored) => stored.exists() && cache.receive([toMessage(stored)])),
      map((stored) => stored.exists()),
    );
  }, [db, cache, id, isKnown]);
  const { value: exists, hasFailed } = useLive(existence);
  return { message, isGone: exists === false, hasFailed };
}

/** More than a screen shows. A long conversation opens on these, and the earlier ones follow. */
const FIRST_SHOWN = 15;

/** Time for those to be drawn. */
const PAUSE_MS = 100;

const NONE: HistoryEntry[] = [];

const isCut = (snapshot: QuerySnapshot) => isFromServer(snapshot) && snapshot.size === FIRST_SHOWN;

const toEntries = ({ docs }: QuerySnapshot) =>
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
        entries: toEntries(snapshot),
        isComplete: isFromServer(snapshot) && !isCut(snapshot),
      })),
    );
    const all = db.listen(spec).pipe(
      subscribeOn(asyncScheduler, PAUSE_MS),
      // Until the server has answered, the cache holds less than is on screen.
      skipWhile((snapshot) => !isFromServer(snapshot)),
      map((snapshot) => ({ entries: toEntries(snapshot), isComplete: true })),
    );
    return concat(latest, all);
  }, [db, messageId]);
  const { value, hasFailed } = useLive(source);
  return { entries: value?.entries ?? NONE, isComplete: value?.isComplete ?? false, hasFailed };
}

export type ConversationState = ReturnType<typeof useConversation>;

/** The newest other messages from a message's address, if it has one. */
export function useSameSender({ id, emailKey }: Message, atMost: number) {
  const { db, cache } = useInbox();
  const spec = useMemo(() => (emailKey ? queries.fromSender(emailKey) : undefined), [emailKey]);
  // The message itself may be among them, and one more shows whether the list is cut.
  useLive(
    useMemo(
      () =>
        spec && db.listen(spec, atMost + 2).pipe(tap((snapshot) => cache.receive(changedMessages(snapshot)))),
      [db, cache, spec, atMost],
    ),
  );
  const known = useKnownMessages();
  const others = spec ? select(spec, known).filter((other) => other.id !== id) : [];
  return { messages: others.slice(0, atMost), hasMore: others.length > atMost };
}
