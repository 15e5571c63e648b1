import type { Message } from "@contract/message";
import { select } from "~/inbox/data/select/matching";
import {
  isSearching,
  scopeOf,
  searchIn,
  searchScopeOf,
  type Filters,
  type Search,
} from "~/inbox/data/select/scope";
import { useArchive, useInbox, useKnownMessages } from "~/inbox/data/sync/inbox-context";
import type { Loading } from "./results";

/** Every message, in no order. They start to load once they are needed. */
export function useAllMessages(isNeeded = true): Loading & { messages: readonly Message[] } {
  const { archive } = useInbox();
  const progress = useArchive(isNeeded);
  return {
    messages: useKnownMessages(),
    progress,
    isComplete: progress.state === "loaded",
    hasFailed: progress.state === "failed",
    retry: () => void archive.load(),
  };
}

/** Returns how to read all that a view or search holds, however little of it is on screen. */
export function useReadAll() {
  const inbox = useInbox();
  return async (params: Filters & Search) => {
    await inbox.archive.loadOrThrow();
    const texts = isSearching(params) && params.searchesText ? await inbox.texts.load() : undefined;
    const known = inbox.cache.known.getState().messages;
    const scope = (isSearching(params) ? searchScopeOf : scopeOf)(params, inbox);
    return searchIn(select(scope, known), known, { ...params, texts });
  };
}
