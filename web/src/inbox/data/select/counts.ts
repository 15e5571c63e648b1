import { queries, type View } from "@contract/queries";
import type { Row } from "@contract/row";
import { matcherOf } from "./matching";

/** The views that have a badge, and whether it counts only what is unread. */
const COUNTS_UNREAD = { inbox: true, mine: false, "follow-up": false, spam: true };

export type Counts = Partial<Record<View, number>>;

export function countsOf(rows: readonly Row[], userId: string): Counts {
  return Object.fromEntries(
    Object.entries(COUNTS_UNREAD).map(([view, unreadOnly]) => {
      const holds = matcherOf(queries.view({ view: view as View, userId, unreadOnly }));
      return [view, rows.reduce((count, row) => count + Number(holds(row)), 0)];
    }),
  );
}
