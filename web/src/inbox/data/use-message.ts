import { useMemo } from "react";
import { filter, map, tap } from "rxjs";
import { isFromServer, listenToDocument, toMessage } from "~/inbox/data/sync/firestore";
import { useInbox, useKnownMessages } from "~/inbox/data/sync/inbox-context";
import { createLiveHook } from "~/inbox/data/sync/use-live";

const useLive = createLiveHook("message");

/** One message, which a link may name although no list has delivered it. */
export function useMessage(id: string) {
  const { db, cache } = useInbox();
  const message = useKnownMessages().find((each) => each.id === id);
  const isKnown = Boolean(message);
  const existence = useMemo(() => {
    if (isKnown) return undefined;
    return listenToDocument(db, `messages/${id}`).pipe(
      filter(isFromServer),
      tap((stored) => stored.exists() && cache.receive([toMessage(stored)])),
      map((stored) => stored.exists()),
    );
  }, [db, cache, id, isKnown]);
  const { value: exists, hasFailed } = useLive(existence);
  return { message, isGone: exists === false, hasFailed };
}
