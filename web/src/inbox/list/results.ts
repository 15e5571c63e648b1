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

/** Narrows `inScope` to the search. A reference finds its message among all that are `known`. */
export function searchIn(
  inScope: Message[],
  known: readonly Message[],
  { search, searchesText }: Pick<Place, "search" | "searchesText">,
) {
  if (!isSearching({ search })) return inScope;
  const reference = asReference(search);
  const named = known.filter((message) => message.reference === reference);
  return named.length > 0 ? named : inScope.filter(matcherFor(search, searchesText));
}
