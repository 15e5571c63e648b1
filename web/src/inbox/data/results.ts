import type { Row } from "@contract/row";
import type { Sortable } from "~/inbox/data/select/matching";

export type { Sortable };

/** How far a load of every message has come. */
export interface Progress {
  loaded: number;
  total?: number;
}

/** Messages that may still be on their way. */
export interface Loading {
  isComplete: boolean;
  hasFailed: boolean;
  retry: () => void;
  progress: Progress;
}

/** What a view or a search holds so far, in order. */
export interface Results extends Loading {
  messages: Row[];
  order: (a: Sortable, b: Sortable) => number;
  loadMore: () => void;
}
