import { useEffect } from "react";
import { useStore } from "zustand";
import { useInbox } from "~/inbox/data/sync/inbox-context";

/** The conversations' words, kept fresh for as long as they are needed. */
export function useTexts(isNeeded: boolean) {
  const { store, load } = useInbox().texts;
  const { texts, loaded, isWhole, changes, hasFailed } = useStore(store);
  // A failure shows in the store.
  useEffect(() => void (isNeeded && load().catch(() => {})), [load, isNeeded, changes]);
  return isNeeded
    ? {
        texts,
        loaded,
        isComplete: isWhole && !hasFailed,
        hasFailed,
        retry: () => void load().catch(() => {}),
      }
    : undefined;
}
