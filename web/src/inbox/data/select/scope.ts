import { queries, type View } from "@contract/queries";
import type { Row } from "@contract/row";
import { findTopic, topicIdVariants, toTopicId, type Topic } from "@contract/topic";
import { hasFacets, NONE, testsFor, type Facets } from "~/inbox/facets/facets";
import { allOf, matcherOf, orderOf } from "./matching";
import { matcherFor, referencesIn, wordsOf, type ListedRow, type Texts } from "./search";

export interface Filters {
  view: View;
  unreadOnly: boolean;
  topic: string | null;
  facets: Facets;
}

export interface Search {
  search: string;
  searchesText: boolean;
}

export interface Reader {
  userId: string;
  topics: Topic[];
  /** The company's day. */
  today: string;
}

export const isSearching = ({ search }: Pick<Search, "search">) => wordsOf(search).length > 0;

/** Whether only the index can answer, as opposed to a query. */
export const isNarrowed = (params: Filters & Search) =>
  isSearching(params) || hasFacets(params.facets) || params.topic === NONE;

function topicIdsOf(topic: string | null, topics: Topic[]) {
  if (!topic || topic === NONE) return [];
  const listed = findTopic(topics, topic);
  return listed ? topicIdVariants(listed) : [...new Set([topic, toTopicId(topic)])];
}

/** What a view holds under its filters. Under a search, the Inbox holds handled messages too. */
export function scopeOf(filters: Filters, { userId, topics, today }: Reader, isSearch = false) {
  const { unreadOnly, topic, facets } = filters;
  const view = isSearch && filters.view === "inbox" ? "all" : filters.view;
  const spec = queries.view({ view, unreadOnly, userId, topicIds: topicIdsOf(topic, topics) });
  const hasNoTopic = topic === NONE ? [({ topicId }: Row) => !topicId] : [];
  return {
    spec,
    holds: allOf<Row>([matcherOf(spec), ...hasNoTopic, ...testsFor(facets, today)]),
    order: orderOf(spec),
  };
}

export type Scope = ReturnType<typeof scopeOf>;

/** The rows that a scope holds, in its order, and the others. */
export function split(rows: readonly ListedRow[], { holds, order }: Scope) {
  const [inside, outside]: [ListedRow[], ListedRow[]] = [[], []];
  for (const row of rows) (holds(row) ? inside : outside).push(row);
  return { inside: inside.sort(order), outside };
}

/** What a search finds in the scope and out of it. A reference finds its message wherever that is. */
export function searchIn({ inside, outside }: ReturnType<typeof split>, search: string, texts?: Texts) {
  const references = referencesIn(search);
  const isNamed = ({ reference }: Row) => references.includes(reference);
  const named = references.length > 0 ? [...inside.filter(isNamed), ...outside.filter(isNamed)] : [];
  if (named.length > 0) return { inside: named, outside: [] };
  const matches = matcherFor(search, texts);
  return { inside: inside.filter(matches), outside: outside.filter(matches) };
}
