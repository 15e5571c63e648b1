import { MAX_PAGE_SIZE } from "@contract/limits";
import { upgradeMessage } from "@contract/upgrade";
import { api, LONG_TIMEOUT_MS } from "~/api/client";
import { withRetries } from "~/api/with-retries";

/** These messages in full and in this order, less any that have been erased. */
export async function readSelection(ids: string[], withConversations: boolean) {
  const waiting = [...ids];
  const read = [];
  while (waiting.length > 0) {
    const body = { ids: waiting.splice(0, MAX_PAGE_SIZE), withConversations };
    const { data } = await withRetries(() =>
      api("POST /archive/selection", { body, timeoutMs: LONG_TIMEOUT_MS }),
    );
    waiting.unshift(...data.remaining);
    for (const { message, conversation } of data.data)
      read.push({ message: upgradeMessage(message), conversation });
  }
  return read;
}
