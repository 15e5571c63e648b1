import { useMemo } from "react";
import { DAY } from "@contract/limits";
import type { Message, Workflow } from "@contract/message";
import { queries, sentBy, type QuerySpec } from "@contract/queries";
import type { LoggedEnquiry } from "@contract/submission";
import { upgradeMessage } from "@contract/upgrade";
import type { Changes } from "@contract/workflow";
import { ApiError } from "~/api/api-error";
import { api, LONG_TIMEOUT_MS } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { useInbox } from "./sync/inbox-context";
import type { MessageCache } from "./sync/message-cache";
import { sendChange } from "./sync/send-change";

/** What each message is expected to look like afterwards, by id. */
type Expected = Map<string, Partial<Workflow>>;

const ERASED_PER_CALL = 150;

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

  /** Resolves to false if someone has moved it since it was in that status, which spares it. */
  async erase({ id, status }: Pick<Message, "id" | "status">) {
    try {
      await withRetries(() => api("DELETE /messages/:id", { id, query: { ifStatus: status } }));
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) return false;
      const isGoneAlready = error instanceof ApiError && error.status === 404;
      if (!isGoneAlready) throw error;
    }
    cache.forgetKnown([id]);
    return true;
  },

  /** Resolves to how many were erased. */
  async eraseSender(email: string, onErased: (count: number) => void) {
    const call = { body: { email, atMost: ERASED_PER_CALL }, timeoutMs: LONG_TIMEOUT_MS };
    for (let erased = 0; ; onErased(erased)) {
      const { data } = await withRetries(() => api("POST /messages/erase-sender", call));
      erased += data.erased;
      if (!data.remaining) return erased;
    }
  },

  async correct(id: string, body: { email?: string; phone?: string | null }) {
    const { data } = await withRetries(() => api("POST /messages/:id/corrections", { id, body }));
    cache.receive([upgradeMessage(data.data)]);
  },

  async logEnquiry(body: LoggedEnquiry) {
    cache.receive([
      upgradeMessage((await withRetries(() => api("POST /messages/logged", { body }))).data.data),
    ]);
  },
});

export type Writes = ReturnType<typeof writesTo>;

/** The calls to the API whose effect should show before Firestore reports it. */
export function useWrites() {
  const { cache } = useInbox();
  return useMemo(() => writesTo(cache), [cache]);
}

const daysAgo = (days: number) => new Date(Date.now() - days * DAY);

/** Returns how to count what an erasure would take, without reading it. */
export function useErasureCounts() {
  const { db } = useInbox();
  const total = async (...specs: QuerySpec[]) =>
    (await Promise.all(specs.map(db.count))).reduce((sum, each) => sum + each);
  return {
    fromSender: (emailKey: string) => total(...sentBy(emailKey)),
    ofImport: (importId: string) => total(queries.ofImport(importId)),
    olderThan: (days: number) => total(queries.quietSince(daysAgo(days))),
    filteredBefore: (days: number) => total(queries.filteredBy(daysAgo(days))),
  };
}
