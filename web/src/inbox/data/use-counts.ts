import { createStore, useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import type { Counts } from "~/inbox/data/select/counts";
import { useConnectionContext } from "~/inbox/data/sync/inbox-context";

const NO_COUNTS = createStore<{ counts: Counts }>(() => ({ counts: {} }));

/** The number beside each view that has one. Empty until the index has loaded. */
export function useCounts() {
  const store: Pick<typeof NO_COUNTS, "getState" | "getInitialState" | "subscribe"> =
    useConnectionContext().inbox?.rows.store ?? NO_COUNTS;
  return useStore(
    store,
    useShallow(({ counts }) => counts),
  );
}
