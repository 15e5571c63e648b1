import { useStore } from "zustand";
import type { ListedRow } from "~/inbox/data/select/search";
import { useInbox } from "~/inbox/data/sync/inbox-context";
import type { Loading } from "./results";

/** A row for every message, in no order. The newest come first while they load. */
export function useRows(): Loading & { rows: readonly ListedRow[] } {
  const { store, load } = useInbox().rows;
  const { state, rows, total } = useStore(store);
  return {
    rows,
    progress: { loaded: rows.length, total },
    isComplete: state === "loaded",
    hasFailed: state === "failed",
    retry: () => void load(),
  };
}
