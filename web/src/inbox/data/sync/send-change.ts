import { MAX_MESSAGES_PER_CHANGE } from "@contract/limits";
import type { Workflow } from "@contract/message";
import type { ChangeResult } from "@contract/workflow";
import { withRetries } from "~/api/with-retries";
import { warnOfLeaving } from "~/browser/warn-of-leaving";
import type { MessageCache } from "./message-cache";

type Call = (ids: string[]) => Promise<{ data: ChangeResult }>;

const lastCallFor = new Map<string, Promise<unknown>>();

/** Changes to one field reach the API in the order they were made, so an Undo never overtakes its change. */
function afterEarlierChanges<Result>(fields: Set<string>, work: () => Promise<Result>) {
  const result = Promise.allSettled([...fields].flatMap((field) => lastCallFor.get(field) ?? [])).then(work);
  for (const field of fields) lastCallFor.set(field, result);
  return result;
}

export const changesAreSettled = () => Promise.allSettled(lastCallFor.values());

/**
 * Shows the `expected` fields at once, then has the API store them. What it refuses goes back.
 * Resolves to the API's results, joined.
 */
export function sendChange(cache: MessageCache, expected: Map<string, Partial<Workflow>>, call: Call) {
  const settle = cache.showPending(expected);
  const unsent = [...expected.keys()];

  // A call that is waiting for its turn, or for a retry, would be lost with the tab.
  const stopWarning = warnOfLeaving();

  return afterEarlierChanges(new Set([...expected.values()].flatMap(Object.keys)), async () => {
    const result: ChangeResult = { revisions: {}, kept: [] };
    try {
      while (unsent.length > 0) {
        const ids = unsent.slice(0, MAX_MESSAGES_PER_CHANGE);
        const { data } = await withRetries(() => call(ids));
        settle(unsent.splice(0, ids.length), data.revisions);
        Object.assign(result.revisions, data.revisions);
        result.kept.push(...data.kept);
      }
      return result;
    } finally {
      settle(unsent);
      stopWarning();
    }
  });
}
