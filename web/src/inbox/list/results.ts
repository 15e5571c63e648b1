import type { Message } from "@contract/message";
import { GENUINE, queries, type QuerySpec, type ViewFilters } from "@contract/queries";
import type { Place } from "~/inbox/parts/place";
import { asReference, matcherFor, wordsOf } from "./search";

export const isSearching = ({ search }: Pick<Place, "search">) => wordsOf(search).length > 0;

/** What a view holds. Under a search, the Inbox holds handled messages too. */
export function scopeOf(filters: ViewFilters, isSearch: boolean): QuerySpec {
  const spec = queries.view(filters);
  if (!isSearch || filters.view !== "inbox") return spec;
  return {
    ...spec,
    where: spec.where.map((filter) => (filter[0] === "status" ? ["status", "in", GENUINE] : filter)),
  };
}

type Search = Pick<Place, "search" | "searchesText">;

function namedBy(search: string, known: readonly Message[]) {
  const reference = asReference(search);
  return reference ? known.filter((message) => message.reference === reference) : [];
}

/** Narrows `inScope` to the search. A reference finds its message among all that are `known`. */
export function searchIn(inScope: Message[], known: readonly Message[], { search, searchesText }: Search) {
  if (!isSearching({ search })) return inScope;
  const named = namedBy(search, known);
  return named.length > 0 ? named : inScope.filter(matcherFor(search, searchesText));
}

/** What the search matches but `searchIn` does not show. */
export function searchOutside(
  outOfScope: Message[],
  known: readonly Message[],
  { search, searchesText }: Search,
) {
  return namedBy(search, known).length > 0 ? [] : outOfScope.filter(matcherFor(search, searchesText));
}
