import type { Message } from "@contract/message";
import { queries, type QuerySpec, type View } from "@contract/queries";
import { concatMap, merge, tap, throttle, timer, type Observable } from "rxjs";
import { createStore } from "zustand";
import { matches } from "~/inbox/data/select/matching";
import type { MessageCache } from "./message-cache";

const RECOUNT_DELAY_MS = 150;

/** The views that have a badge, and whether it counts only what is unread. */
const COUNTS_UNREAD = { inbox: true, mine: false, "follow-up": false, spam: true };

export type Counts = Partial<Record<View, number>>;

/**
 * Firestore counts, without reading the messages, each time that `changes` emits. In between, the counts
 * follow what happens on screen, so that a badge drops with the click.
 */
export function createCounts(
  cache: MessageCache,
  userId: string,
  count: (spec: QuerySpec) => Promise<number>,
) {
  const counts = createStore<Counts>(() => ({}));
  const counted = Object.entries(COUNTS_UNREAD).map(([name, unreadOnly]) => {
    const view = name as View;
    return { view, spec: queries.view({ view, userId, unreadOnly, topicIds: [] }) };
  });
  let adjustments = 0;

  function adjust({ before, after }: { before: Message; after?: Message }) {
    for (const { view, spec } of counted) {
      const step = Number(Boolean(after && matches(spec, after))) - Number(matches(spec, before));
      const current = counts.getState()[view];
      if (step) adjustments++;
      if (step && current !== undefined) counts.setState({ [view]: Math.max(0, current + step) });
    }
  }

  // A count that overlaps a change may or may not include it. It is dropped: that change asks for another.
  async function recount() {
    if (cache.hasPending()) return;
    const adjustmentsBefore = adjustments;
    const fresh = await Promise.all(
      counted.map(async ({ view, spec }) => [view, await count(spec)] as const),
    );
    if (adjustments === adjustmentsBefore) counts.setState(Object.fromEntries(fresh));
  }

  // Offline a count fails, and coming back is one of the `changes`.
  const recountSoon = () => timer(RECOUNT_DELAY_MS).pipe(concatMap(() => recount().catch(() => {})));

  const follow = (changes: Observable<unknown>) =>
    merge(changes, cache.transitions.pipe(tap(adjust))).pipe(throttle(recountSoon, { trailing: true }));

  return { counts, follow };
}
