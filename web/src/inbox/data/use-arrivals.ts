import type { Message } from "@contract/message";
import { useEffect, useEffectEvent } from "react";
import { useStore } from "zustand";
import { useInbox } from "~/inbox/data/sync/inbox-context";

/** The ids of the messages that have come since this tab opened, in that order. */
export const useArrivalIds = () => useStore(useInbox().cache.known, ({ arrivals }) => arrivals);

/** Whether this tab still holds the message, as opposed to having seen it erased. */
export function useIsKnown(id: string | undefined) {
  const { cache } = useInbox();
  return useStore(cache.known, () => Boolean(id && cache.get(id)));
}

export function useOnArrival(listener: (messages: Message[]) => void) {
  const { cache } = useInbox();
  const tell = useEffectEvent(listener);
  useEffect(
    () =>
      cache.known.subscribe(({ arrivals }, before) =>
        tell(arrivals.slice(before.arrivals.length).flatMap((id) => cache.get(id) ?? [])),
      ),
    [cache],
  );
  // An answer to a message that is open already brings no new card, and is news all the same.
  useEffect(() => {
    const answers = cache.transitions.subscribe(({ before, after }) => {
      const last = after?.conversation.last;
      if (
        after &&
        before.status === "open" &&
        last?.kind === "mail" &&
        after.lastActivityAt > before.lastActivityAt
      )
        tell([after]);
    });
    return () => answers.unsubscribe();
  }, [cache]);
}
