import type { QuerySpec } from "@contract/queries";
import { useMemo, useState } from "react";
import { BehaviorSubject, EMPTY, filter, map, switchMap, tap } from "rxjs";
import { changedMessages, isFromServer, listen, toMessage } from "~/inbox/data/firestore";
import { useArchive, useInbox, useKnownMessages } from "~/inbox/data/inbox-context";
import { orderOf, select } from "~/inbox/data/matching";
import type { Inbox } from "~/inbox/data/open-inbox";
import { useLive } from "~/inbox/data/use-live";
import type { Place } from "~/inbox/parts/place";
import { useStore } from "~/ui/store";
import { isSearching, scopeOf, searchIn } from "./results";

const FIRST_LIMIT = 50;

/** A larger limit reads the view again from its top, so past this the archive is the cheaper way down. */
const LAST_LIMIT = 400;

/** Listens to the top of a view. `horizon` is the last message delivered, if there may be more below it. */
function watchView({ db, cache }: Pick<Inbox, "db" | "cache">, spec: QuerySpec) {
  const limits = new BehaviorSubject(FIRST_LIMIT);
  const windows = limits.pipe(
    switchMap((limit) =>
      listen(db, spec, limit).pipe(
        tap((snapshot) => cache.receive(changedMessages(snapshot))),
        filter(isFromServer),
        map(({ docs }) => ({ limit, horizon: docs.slice(limit - 1).map(toMessage)[0] })),
      ),
    ),
  );
  return { limits, windows };
}

/** The messages at a place: from a limited listener at first, and from the archive once that is loaded. */
export function useResults({ view, unreadOnly, topic, search, searchesText }: Place) {
  const { db, cache, archive, user, isLive } = useInbox();
  const isSearch = isSearching({ search });
  const progress = useArchive(isSearch);
  const hasArchive = progress.state === "loaded";
  const scope = useMemo(
    () => scopeOf({ view, unreadOnly, topic, userId: user.id }, isSearch),
    [view, unreadOnly, topic, user.id, isSearch],
  );

  const [attempt, setAttempt] = useState(0);
  const watch = useMemo(
    () => (isSearch || hasArchive ? undefined : { ...watchView({ db, cache }, scope), attempt }),
    [db, cache, scope, isSearch, hasArchive, attempt],
  );
  const { value: top, hasFailed } = useLive(watch?.windows ?? EMPTY);
  const isOffline = !useStore(isLive);

  const known = useKnownMessages();
  const inScope = useMemo(() => select(scope, known), [scope, known]);
  const messages = useMemo(() => {
    if (!watch) return searchIn(inScope, known, { search, searchesText });
    if (!top) return isOffline ? inScope : [];
    // Below the horizon the cache has gaps.
    const { horizon } = top;
    return horizon ? inScope.filter((message) => orderOf(scope)(message, horizon) <= 0) : inScope;
  }, [watch, top, isOffline, scope, inScope, known, search, searchesText]);

  return {
    messages,
    scope,
    progress,
    isComplete: hasArchive || Boolean(top && !top.horizon),
    hasFailed: hasFailed || (isOffline && !top),
    retry: () => setAttempt(attempt + 1),
    loadMore: () => {
      if (!top?.horizon || top.limit !== watch?.limits.value) return;
      if (top.limit < LAST_LIMIT) watch.limits.next(top.limit * 2);
      else if (progress.state === "unloaded") void archive.load();
    },
  };
}

export type Results = ReturnType<typeof useResults>;
