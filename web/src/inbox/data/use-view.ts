import { FIRST_PAGE_SIZE } from "@contract/limits";
import type { QuerySpec } from "@contract/queries";
import { useMemo, useState } from "react";
import { BehaviorSubject, filter, map, switchMap, tap } from "rxjs";
import { useStore } from "zustand";
import type { Sortable } from "~/inbox/data/select/matching";
import type { Filters } from "~/inbox/data/select/scope";
import { useInbox } from "~/inbox/data/sync/inbox-context";
import type { Inbox } from "~/inbox/data/sync/open-inbox";
import { changedMessages, isFromServer, toMessage } from "~/inbox/data/sync/snapshots";
import { createLiveHook } from "~/inbox/data/sync/use-live";
import type { Results } from "./results";
import { useRows } from "./use-rows";
import { useScope } from "./use-scope";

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
    const held = isListed ? rows.filter(scope.holds).sort(scope.order) : [];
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
