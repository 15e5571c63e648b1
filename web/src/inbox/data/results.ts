import type { Message } from "@contract/message";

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

/** What a view or a search holds so far, in order and without gaps. */
export interface Results extends Loading {
  messages: Message[];
  order: (a: Message, b: Message) => number;
  loadMore: () => void;
}
