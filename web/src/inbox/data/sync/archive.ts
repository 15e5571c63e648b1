import { upgradeMessage } from "@contract/upgrade";
import { createStore } from "zustand";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import type { MessageCache } from "./message-cache";

/** The longest that Hosting waits for a function. */
const PAGE_TIMEOUT_MS = 60_000;

interface ArchiveProgress {
  state: "unloaded" | "loading" | "loaded" | "failed";
  loaded: number;
  total?: number;
}

/** Every message, fetched into the cache once, on first need. The listener on changes keeps them fresh. */
export function createArchive(cache: MessageCache, countAll: () => Promise<number>) {
  const progress = createStore<ArchiveProgress>(() => ({ state: "unloaded", loaded: 0 }));
  const report = progress.setState;
  let loading: Promise<void> | undefined;
  /** Kept across a failure, so that Retry carries on from there. */
  let cursor: string | null = null;

  async function fetchPages() {
    report({ state: "loading" });
    // Only the progress bar needs the total.
    countAll().then(
      (total) => report({ total }),
      () => {},
    );
    do {
      const query = cursor ? { cursor } : undefined;
      const { data: page } = await withRetries(() =>
        api("GET /archive", { query, timeoutMs: PAGE_TIMEOUT_MS }),
      );
      cache.receive(page.data.map(upgradeMessage));
      cursor = page.next;
      report({ loaded: progress.getState().loaded + page.data.length, state: cursor ? "loading" : "loaded" });
    } while (cursor);
  }

  function loadOrThrow() {
    return (loading ??= fetchPages().catch((error: unknown) => {
      loading = undefined;
      report({ state: "failed" });
      throw error;
    }));
  }

  // A failure shows in the progress.
  return { progress, loadOrThrow, load: () => loadOrThrow().catch(() => {}) };
}
