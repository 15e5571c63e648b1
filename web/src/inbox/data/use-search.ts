import type { Status } from "@contract/message";
import { useMemo } from "react";
import { matches, orderOf, select } from "~/inbox/data/select/matching";
import {
  isSearching,
  searchIn,
  searchOutside,
  searchScopeOf,
  type Filters,
  type Search,
} from "~/inbox/data/select/scope";
import { useInbox } from "~/inbox/data/sync/inbox-context";
import type { Results } from "./results";
import { useAllMessages } from "./use-all-messages";
import { useTexts } from "./use-texts";

export interface SearchResults extends Results {
  /** How many more it finds outside the view and its filters. */
  elsewhere: Partial<Record<Status, number>>;
}

export const isSearch = (list: Results): list is SearchResults => "elsewhere" in list;

/** What a search finds, or nothing while there is no search. */
export function useSearch(params: Filters & Search): SearchResults | undefined {
  const { view, unreadOnly, topic, search, searchesText } = params;
  const inbox = useInbox();
  const isActive = isSearching({ search });
  const { messages: known, ...loading } = useAllMessages(isActive);
  const { texts, ...loadingTexts } = useTexts(isActive && searchesText);

  // Kept apart from the search, so that a keystroke neither filters by the view nor sorts.
  const split = useMemo(() => {
    if (!isActive) return undefined;
    const scope = searchScopeOf({ view, unreadOnly, topic }, inbox);
    const outside = known.filter((message) => !matches(scope, message));
    return { inside: select(scope, known), outside, order: orderOf(scope) };
  }, [isActive, view, unreadOnly, topic, inbox, known]);

  const found = useMemo(() => {
    if (!split) return undefined;
    const elsewhere: SearchResults["elsewhere"] = {};
    for (const { status } of searchOutside(split.outside, known, { search, searchesText, texts })) {
      elsewhere[status] = (elsewhere[status] ?? 0) + 1;
    }
    return {
      messages: searchIn(split.inside, known, { search, searchesText, texts }),
      elsewhere,
      order: split.order,
    };
  }, [split, known, search, searchesText, texts]);

  return (
    found && {
      ...found,
      progress: loading.progress,
      isComplete: loading.isComplete && loadingTexts.isComplete,
      hasFailed: loading.hasFailed || loadingTexts.hasFailed,
      retry() {
        loading.retry();
        loadingTexts.retry();
      },
      // Every result comes unasked.
      loadMore: () => {},
    }
  );
}
