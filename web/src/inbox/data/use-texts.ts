import { useEffect } from "react";
import { useStore } from "zustand";
import { useInbox } from "~/inbox/data/sync/inbox-context";

/** The conversations' words, kept fresh for as long as they are needed. */
export function useTexts(isNeeded: boolean) {
  const { texts } = useInbox();
  const { byId, stale, hasFailed } = useStore(texts.state);
  useEffect(() => {
    // A failure shows in the state.
    if (isNeeded) texts.load().catch(() => {});
  }, [texts, isNeeded, stale]);
  return {
    texts: byId,
    isComplete: !isNeeded || (Boolean(byId) && !hasFailed),
    hasFailed: isNeeded && hasFailed,
    retry: () => void (isNeeded && texts.load().catch(() => {})),
  };
}
