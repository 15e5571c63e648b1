import { MINUTE, SECOND } from "../contract/limits";
import type { QuerySpec } from "../contract/queries";
import { countMatches } from "../store/collections";

export const FLOOD_WINDOW = 10 * MINUTE;
const RECOUNT_AFTER = 5 * SECOND;

/** Returns how many the whole site took lately, a few seconds stale. Counting needs no counter to fight over. */
export function recentCount(since: (time: Date) => QuerySpec) {
  let latest: { at: number; count: Promise<number> } | undefined;
  return () => {
    if (!latest || Date.now() - latest.at > RECOUNT_AFTER) {
      // A count that fails is no reason to turn an enquiry away.
      latest = {
        at: Date.now(),
        count: countMatches(since(new Date(Date.now() - FLOOD_WINDOW))).catch(() => 0),
      };
    }
    return latest.count;
  };
}

const lastInLine = new Map<string, Promise<unknown>>();

/** Runs work on one key in turn within this instance, so that a flood does not fight itself over a document. */
export async function oneAtATime<Result>(key: string, work: () => Promise<Result>) {
  const turn = (lastInLine.get(key) ?? Promise.resolve()).then(work, work);
  lastInLine.set(key, turn);
  try {
    return await turn;
  } finally {
    if (lastInLine.get(key) === turn) lastInLine.delete(key);
  }
}
