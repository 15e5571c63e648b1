import { useMemo } from "react";
import { filter, map, tap } from "rxjs";
import { isFromServer, toMessage } from "~/inbox/data/sync/snapshots";
import { useInbox, useKnownMessages } from "~/inbox/data/sync/inbox-context";
import { createLiveHook } from "~/inbox/data/sync/use-live";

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
