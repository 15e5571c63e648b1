import type { Message } from "@contract/message";
import { GENUINE, queries, type QuerySpec, type View } from "@contract/queries";
import { findTopic, idsOf, topicIdOf, type Topic } from "@contract/topic";
import { asReference, matcherFor, wordsOf } from "./search";

export interface Filters {
  view: View;
  unreadOnly: boolean;
  topic: string | null;
}

export interface Search {
  search: string;
  searchesText: boolean;
  /** The conversations' words, by message id. */
  texts?: ReadonlyMap<string, string>;
}

interface Reader {
  userId: string;
  topics: Topic[];
}

export const isSearching = ({ search }: Pick<Search, "search">) => wordsOf(search).length > 0;

/** What a view holds. */
export function scopeOf({ view, unreadOnly, topic }: Filters, { userId, topics }: Reader) {
  const topicIds = topic ? idsOf(findTopic(topics, topic) ?? { id: topicIdOf(topic), label: topic }) : [];
  return queries.view({ view, unreadOnly, userId, topicIds });
}

/** Under a search, the Inbox holds handled messages too. */
export function searchScopeOf(filters: Filters, reader: Reader): QuerySpec {
  const spec = scopeOf(filters, reader);
  if (filters.view !== "inbox") return spec;
  return {
    ...spec,
    where: spec.where.map((filter) => (filter[0] === "status" ? ["status", "in", GENUINE] : filter)),
  };
}

function namedBy(search: string, known: readonly Message[]) {
  const reference = asReference(search);
  return reference ? known.filter((message) => message.reference === reference) : [];
}

/** Narrows `inScope` to the search. A reference finds its message among all that are `known`. */
export function searchIn(
  inScope: Message[],
  known: readonly Message[],
  { search, searchesText, texts }: Search,
) {
  if (!isSearching({ search })) return inScope;
  const named = namedBy(search, known);
  return named.length > 0 ? named : inScope.filter(matcherFor(search, searchesText, texts));
}

/** What the search matches but `searchIn` does not show. */
export function searchOutside(
  outOfScope: Message[],
  known: readonly Message[],
  { search, searchesText, texts }: Search,
) {
  return namedBy(search, known).length > 0 ? [] : outOfScope.filter(matcherFor(search, searchesText, texts));
}
