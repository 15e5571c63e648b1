import type { QuerySpec } from "@contract/queries";
import { useMemo, useState } from "react";
import { BehaviorSubject, filter, map, switchMap, tap } from "rxjs";
import { useStore } from "zustand";
import { orderOf, select } from "~/inbox/data/select/matching";
import { scopeOf, type Filters } from "~/inbox/data/select/scope";
import { changedMessages, isFromServer, listen, toMessage } from "~/inbox/data/sync/firestore";
import { useArchive, useInbox, useKnownMessages } from "~/inbox/data/sync/inbox-context";
import type { Inbox } from "~/inbox/data/sync/open-inbox";
import { createLiveHook } from "~/inbox/data/sync/use-live";
import type { Results } from "./results";

const FIRST_LIMIT = 50;

/** A larger limit reads the view again from its top, so past this the archive is the cheaper way down. */
const LAST_LIMIT = 400;

const useLive = createLiveHook("view");

/** Listens to the top of a view. `horizon` is the last message delivered, if there may be more below it. */
function watchView({ db, cache }: Inbox, spec: QuerySpec) {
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

/** A view's messages, which grow as more are asked for. While it is not `isShown`, it reads and holds nothing. */
export function useView({ view, unreadOnly, topic }: Filters, isShown: boolean): Results {
  const inbox = useInbox();
  const progress = useArchive(false);
  const hasArchive = progress.state === "loaded";
  const scope = useMemo(() => scopeOf({ view, unreadOnly, topic }, inbox), [view, unreadOnly, topic, inbox]);
  const order = orderOf(scope);

  const [attempt, setAttempt] = useState(0);
  const watch = useMemo(
    () => (isShown && !hasArchive ? { ...watchView(inbox, scope), attempt } : undefined),
    [inbox, scope, isShown, hasArchive, attempt],
  );
  const { value: top, hasFailed = false } = useLive(watch?.windows);
  const isOffline = !useStore(inbox.isLive);
  const needsArchive = Boolean(top?.horizon && top.limit >= LAST_LIMIT);

  const known = useKnownMessages();
  const messages = useMemo(() => {
    if (!isShown || (watch && !top && !isOffline)) return [];
    const inScope = select(scope, known);
    // Below the horizon the cache has gaps.
    const horizon = top?.horizon;
    return horizon ? inScope.filter((message) => orderOf(scope)(message, horizon) <= 0) : inScope;
  }, [isShown, watch, top, isOffline, scope, known]);

  return {
    messages,
    order,
    progress,
    isComplete: hasArchive || Boolean(top && !top.horizon),
    hasFailed: hasFailed || (isOffline && !top) || (needsArchive && progress.state === "failed"),
    retry: () => (needsArchive ? void inbox.archive.load() : setAttempt(attempt + 1)),
    loadMore() {
      if (!top?.horizon || top.limit !== watch?.limits.value) return;
      if (!needsArchive) watch.limits.next(top.limit * 2);
      else if (progress.state === "unloaded") void inbox.archive.load();
    },
  };
}
