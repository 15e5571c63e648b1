import type { Changes } from "@contract/changes";
import type { Workflow } from "@contract/message";
import { upgradeMessage } from "@contract/upgrade";
import { useMemo } from "react";
import { ApiError } from "~/api/api-error";
import { api } from "~/api/client";
import { useInbox } from "~/inbox/data/sync/inbox-context";
import type { MessageCache } from "~/inbox/data/sync/message-cache";
import { changesAreSettled, sendChange } from "~/inbox/data/sync/send-change";

/** What each message is expected to look like afterwards, by id. */
type Expected = Map<string, Partial<Workflow>>;

const writesTo = (cache: MessageCache) => ({
  /** Shows at once, and goes back if the API refuses. It is stored in parts, each reported to `onStored`. */
  change: (changeId: string, changes: Changes, expected: Expected, onStored: (count: number) => void) =>
    sendChange(cache, expected, async (ids) => {
      const result = await api("PATCH /messages", { body: { changeId, ids, changes } });
      onStored(ids.length);
      return result;
    }),

  undo: (changeId: string, expected: Expected) =>
    sendChange(cache, expected, (ids) => api("POST /messages/undo", { body: { changeId, ids } })),

  async erase(id: string) {
    await api("DELETE /messages/:id", { id }).catch((error: unknown) => {
      const isGoneAlready = error instanceof ApiError && error.status === 404;
      if (!isGoneAlready) throw error;
    });
    cache.forget([id]);
  },

  async resendNotices(id: string) {
    cache.receive([upgradeMessage((await api("POST /messages/:id/resend", { id })).data.data)]);
  },
});

export type Writes = ReturnType<typeof writesTo>;

/** The calls to the API whose effect should show before Firestore reports it. */
export function useWrites() {
  const { cache } = useInbox();
  return useMemo(() => writesTo(cache), [cache]);
}

export const writesAreSettled = changesAreSettled;
