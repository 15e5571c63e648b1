import { createStore, useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { BehaviorSubject, filter, map, switchMap, tap } from "rxjs";
import { FIRST_PAGE_SIZE } from "@contract/limits";
import type { Message, Status } from "@contract/message";
import type { QuerySpec } from "@contract/queries";
import type { Row } from "@contract/row";
import { useNow } from "~/browser/use-now";
import { useConnectionContext, useInbox } from "./sync/inbox-context";
import type { Inbox } from "./sync/open-inbox";
import { readSelection } from "./sync/selection";
import { changesAreSettled } from "./sync/send-change";
import { changedMessages, isFromServer, toMessage } from "./sync/snapshots";
import { createLiveHook } from "./sync/use-live";
import { findMatchingLine, findHighlights, type Range } from "~/inbox/search/highlight";
import { toCompanyDay } from "~/inbox/search/period";
import {
  needsIndex,
  isSearching,
  createScope,
  searchRows,
  split,
  type Counts,
  type Filters,
  type Search,
  type Sortable,
} from "~/inbox/search/scope";
import { containsWord, parseSearch, type SearchableRow, type Texts, type Word } from "~/inbox/search/text";

export type { Sortable };

/** How far a load of every message has come. */
export interface Progress {
  loaded: number;
  total?: number;
}

/** Messages that may still be on their way. */
export interface LoadState {
  isComplete: boolean;
  hasFailed: boolean;
  retry: () => void;
  progress: Progress;
}

/** What a view or a search holds so far, in order. */
export interface Results extends LoadState {
  messages: Row[];
  order: (a: Sortable, b: Sortable) => number;
  loadMore: () => void;
}

/** A row for every message, in no order. The newest come first while they load. */
export function useRows(): LoadState & { rows: readonly SearchableRow[] } {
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

const NO_COUNTS = createStore<{ counts: Counts }>(() => ({ counts: {} }));

/** The number beside each view that has one. Empty until the index has loaded. */
export function useCounts() {
  const store: Pick<typeof NO_COUNTS, "getState" | "getInitialState" | "subscribe"> =
    useConnectionContext().inbox?.rows.store ?? NO_COUNTS;
  return useStore(
    store,
    useShallow(({ counts }) => counts),
  );
}

/** The same object for as long as the filters are, whatever else in the address changes. */
export function useScope({ view, unreadOnly, topic, facets }: Filters, isSearch = false) {
  const { userId, topics } = useInbox();
  const now = useNow();
  // Most lists need no day, and a first look at a time zone is slow.
  const today = facets.period ? toCompanyDay(now) : "";
  const filters = JSON.stringify({ view, unreadOnly, topic, facets });
  return useMemo(
    () => createScope(JSON.parse(filters) as Filters, { userId, topics, today }, isSearch),
    [filters, userId, topics, today, isSearch],
  );
}

/** The conversations' words, kept fresh for as long as they are needed. */
export function useTexts(isNeeded: boolean) {
  const { store, load } = useInbox().texts;
  const { texts, loaded, isComplete, changes, hasFailed } = useStore(store);
  // A failure shows in the store.
  useEffect(() => void (isNeeded && load().catch(() => {})), [load, isNeeded, changes]);
  return isNeeded
    ? {
        texts,
        loaded,
        isComplete: isComplete && !hasFailed,
        hasFailed,
        retry: () => void load().catch(() => {}),
      }
    : undefined;
}

/** A larger limit reads the view again from its top, so past this a list waits for the index. */
const LAST_LIMIT = 8 * FIRST_PAGE_SIZE;

const useLive = createLiveHook("view");

/** How far down a view is known without the index. The horizon is its last message, if there may be more below. */
interface Top {
  limit: number;
  horizon?: Sortable;
}

/** Listens to the top of a view, whose messages then open with no wait. */
function watchView({ db, cache }: Inbox, spec: QuerySpec) {
  const limits = new BehaviorSubject(FIRST_PAGE_SIZE);
  const windows = limits.pipe(
    switchMap((limit) =>
      db.listen(spec, limit).pipe(
        tap((snapshot) => cache.receive(changedMessages(snapshot))),
        filter(isFromServer),
        map(({ docs }): Top => ({ limit, horizon: docs.slice(limit - 1).map(toMessage)[0] })),
      ),
    ),
  );
  return { limits, windows };
}

/** A view's messages: its top until the index has loaded, then all. While it is not `isShown`, it reads nothing. */
export function useView(filters: Filters, isShown: boolean): Results {
  const inbox = useInbox();
  const { rows, ...index } = useRows();
  const scope = useScope(filters);
  const isOffline = useStore(inbox.isLive) === false;

  const [attempt, setAttempt] = useState(0);
  const watch = useMemo(
    () => (isShown ? { ...watchView(inbox, scope.spec), attempt } : undefined),
    [inbox, scope, isShown, attempt],
  );
  const { value: watched, hasFailed = false } = useLive(watch?.windows);
  const firstRows = filters.view === "inbox" && !filters.unreadOnly && !filters.topic && inbox.firstRows;
  const top = watched ?? (firstRows ? { limit: 0, horizon: firstRows[FIRST_PAGE_SIZE - 1] } : undefined);

  const isListed = isShown && (index.isComplete || Boolean(top) || isOffline);
  const horizon = index.isComplete ? undefined : top?.horizon;
  const messages = useMemo(() => {
    const held = isListed ? rows.filter(scope.includes).sort(scope.order) : [];
    // Below the horizon there are gaps.
    return horizon ? held.filter((row) => scope.order(row, horizon) <= 0) : held;
  }, [isListed, rows, scope, horizon]);

  const needsIndex = Boolean(horizon && top && top.limit >= LAST_LIMIT);
  const isComplete = index.isComplete || Boolean(top && !horizon);
  return {
    messages,
    order: scope.order,
    progress: index.progress,
    isComplete,
    hasFailed: !isComplete && (hasFailed || (isOffline && !top) || (needsIndex && index.hasFailed)),
    retry() {
      index.retry();
      setAttempt(attempt + 1);
    },
    loadMore() {
      if (horizon && !needsIndex && top && top.limit === watch?.limits.value)
        watch.limits.next(top.limit * 2);
    },
  };
}

/** Shows why a card was found. */
export interface Highlighter {
  findHighlights: (text: string, options?: { isPhone: boolean }) => Range[];
  /** The line of its conversation that has what the sender's details lack. */
  findLine: (row: Row) => string | undefined;
}

export interface SearchResults extends Results {
  /** Missing where there are filters alone. */
  highlighter?: Highlighter;
  /** How many more a search finds outside the view and its filters, or filters find outside the view. */
  elsewhere: Partial<Record<Status, number>>;
}

export const isSearch = (list: Results): list is SearchResults => "elsewhere" in list;

function createHighlighter(words: Word[], texts?: Texts): Highlighter {
  return {
    findHighlights: (text, options) => findHighlights(text, words, options),
    findLine(row) {
      const lacking = words.filter((word) => !containsWord((row as SearchableRow).searchable, word));
      const text = texts?.get(row.id);
      return text && findMatchingLine(text.written, lacking.length > 0 ? lacking : words);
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
  const words = useMemo(() => parseSearch(search), [search]);
  const [isActive, hasWords] = [needsIndex(params), words.length > 0];
  const { rows, ...loading } = useRows();
  const inText = useTexts(hasWords && params.searchesText);
  const texts = inText?.texts;
  const [scope, wideScope] = [useScope(params, hasWords), useScope(params, true)];

  // Kept apart from the search, so that a keystroke neither filters by the view nor sorts.
  const parts = useMemo(() => (isActive ? split(rows, scope) : undefined), [isActive, rows, scope]);

  const found = useMemo(() => {
    if (!parts) return undefined;
    if (words.length === 0)
      return { messages: parts.inside, elsewhere: countByStatus(parts.outside.filter(wideScope.includes)) };
    const { inside, outside } = searchRows(parts, search, texts);
    return {
      messages: inside,
      elsewhere: countByStatus(outside),
      highlighter: createHighlighter(words, texts),
    };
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

/** Returns how to read in full all that a view or search holds, however little of it is on screen. */
export function useReadAll() {
  const inbox = useInbox();
  return async (params: Filters & Search, withConversations: boolean) => {
    const isSearch = isSearching(params);
    await Promise.all([inbox.rows.loadOrThrow(), changesAreSettled()]);
    const texts = isSearch && params.searchesText ? await inbox.texts.load() : undefined;
    const scope = createScope(params, { ...inbox, today: toCompanyDay(Date.now()) }, isSearch);
    const { inside } = searchRows(split(inbox.rows.store.getState().rows, scope), params.search, texts);
    const read = await readSelection(
      inside.map(({ id }) => id),
      withConversations,
    );
    return read.map(({ message, conversation }) => ({ message: inbox.cache.asShown(message), conversation }));
  };
}

/** The ids of the messages that have come since this tab opened, in that order. */
export const useArrivalIds = () => useStore(useInbox().cache.known, ({ arrivals }) => arrivals);

/** Whether this tab still holds the message, as opposed to having seen it erased. */
export function useIsKnown(id: string | undefined) {
  const { cache } = useInbox();
  return useStore(cache.known, () => Boolean(id && cache.get(id)));
}

export function useOnArrival(listener: (messages: Message[]) => void) {
  const { cache } = useInbox();
  const tell = useEffectEvent(listener);
  useEffect(
    () =>
      cache.known.subscribe(({ arrivals }, before) =>
        tell(arrivals.slice(before.arrivals.length).flatMap((id) => cache.get(id) ?? [])),
      ),
    [cache],
  );
  // An answer to a message that is open already brings no new card, and is news all the same.
  useEffect(() => {
    const answers = cache.transitions.subscribe(({ before, after }) => {
      const last = after?.conversation.last;
      if (
        after &&
        before.status === "open" &&
        last?.kind === "mail" &&
        after.lastActivityAt > before.lastActivityAt
      )
        tell([after]);
    });
    return () => answers.unsubscribe();
  }, [cache]);
}
