import { doc } from "firebase/firestore";
import { useMemo } from "react";
import { doc as listenToDocument } from "rxfire/firestore";
import { EMPTY, filter, map, tap } from "rxjs";
import { isFromServer, toMessage } from "~/inbox/data/firestore";
import { useInbox, useKnownMessages } from "~/inbox/data/inbox-context";
import { useLive } from "~/inbox/data/use-live";

/** One message, which a link may name although no list has delivered it. */
export function useMessage(id: string) {
  const { db, cache } = useInbox();
  const message = useKnownMessages().find((each) => each.id === id);
  const isKnown = Boolean(message);
  const existence = useMemo(() => {
    if (isKnown) return EMPTY;
    return listenToDocument(doc(db, "messages", id)).pipe(
      filter(isFromServer),
      tap((stored) => stored.exists() && cache.receive([toMessage(stored)])),
      map((stored) => stored.exists()),
    );
  }, [db, cache, id, isKnown]);
  const { value: exists, hasFailed } = useLive(existence);
  return { message, isGone: exists === false, hasFailed };
}
