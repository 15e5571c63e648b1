import { createStore, useStore } from "zustand";
import type { Counts } from "~/inbox/data/sync/counts";
import { useConnectionContext } from "~/inbox/data/sync/inbox-context";

const NO_COUNTS = createStore<Counts>(() => ({}));

/** The number beside each view that has one. Empty until the inbox is open. */
export const useCounts = () => useStore(useConnectionContext().inbox?.counts ?? NO_COUNTS);
