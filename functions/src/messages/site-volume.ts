import { MINUTE, SECOND } from "../contract/durations";
import { queries } from "../contract/queries";
import { countOf } from "../store/collections";

export const FLOOD_WINDOW = 10 * MINUTE;
const RECOUNT_AFTER = 5 * SECOND;

let latest: { at: number; count: Promise<number> } | undefined;

const countRecent = () => countOf(queries.receivedSince(new Date(Date.now() - FLOOD_WINDOW)));

/** How many messages the whole site took lately, a few seconds stale. Counting them needs no counter to fight over. */
export function recentVolume() {
  if (!latest || Date.now() - latest.at > RECOUNT_AFTER) {
    // A count that fails is no reason to turn an enquiry away.
    latest = { at: Date.now(), count: countRecent().catch(() => 0) };
  }
  return latest.count;
}
