import type { Status } from "@contract/message";
import type { Row } from "@contract/row";
import { useMemo } from "react";
import { lineWith, marksIn, type Range } from "~/inbox/data/select/marks";
import { isNarrowed, searchIn, split, type Filters, type Search } from "~/inbox/data/select/scope";
import { isIn, wordsOf, type ListedRow, type Texts, type Word } from "~/inbox/data/select/search";
import type { Results } from "./results";
import { useRows } from "./use-rows";
import { useScope } from "./use-scope";
import { useTexts } from "./use-texts";

/** Shows why a card was found. */
export interface Marker {
  marksIn: (text: string, options?: { isPhone: boolean }) => Range[];
  /** The line of its conversation that has what the sender's details lack. */
  lineOf: (row: Row) => string | undefined;
}

export interface SearchResults extends Results {
  /** Missing where there are filters alone. */
  marker?: Marker;
  /** How many more a search finds outside the view and its filters, or filters find outside the view. */
  elsewhere: Partial<Record<Status, number>>;
}

export const isSearch = (list: Results): list is SearchResults => "elsewhere" in list;

function markerFor(words: Word[], texts?: Texts): Marker {
  return {
    marksIn: (text, options) => marksIn(text, words, options),
    lineOf(row) {
      const lacking = words.filter((word) => !isIn((row as ListedRow).findable, word));
      const text = texts?.get(row.id);
      return text && lineWith(text.written, lacking.length > 0 ? lacking : words);
    },
  };
}

function countByStatus(rows: Row[]) {
  const counts: SearchResults["elsewhere"] = {};
  for (const { status } of rows) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

/** What a search or a filter that needs the index finds, or nothing while there is neither. */
export function useSearch(params: Filters & Search): SearchResults | undefined {
  const { search } = params;
  const words = useMemo(() => wordsOf(search), [search]);
  const [isActive, hasWords] = [isNarrowed(params), words.length > 0];
  const { rows, ...loading } = useRows();
  const inText = useTexts(hasWords && params.searchesText);
  const texts = inText?.texts;
  const [scope, wideScope] = [useScope(params, hasWords), useScope(params, true)];

  // Kept apart from the search, so that a keystroke neither filters by the view nor sorts.
  const parts = useMemo(() => (isActive ? split(rows, scope) : undefined), [isActive, rows, scope]);

  const found = useMemo(() => {
    if (!parts) return undefined;
    if (words.length === 0)
      return { messages: parts.inside, elsewhere: countByStatus(parts.outside.filter(wideScope.holds)) };
    const { inside, outside } = searchIn(parts, search, texts);
    return { messages: inside, elsewhere: countByStatus(outside), marker: markerFor(words, texts) };
  }, [parts, wideScope, search, words, texts]);

  return (
    found && {
      ...found,
      order: scope.order,
      progress: { ...loading.progress, ...(inText && { loaded: inText.loaded }) },
      isComplete: loading.isComplete && (inText?.isComplete ?? true),
      hasFailed: loading.hasFailed || Boolean(inText?.hasFailed),
      retry: inText?.retry ?? loading.retry,
      // Every result comes unasked.
      loadMore: () => {},
    }
  );
}
