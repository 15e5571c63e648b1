import { createStore } from "zustand";
import { MAX_TEXTS_AT_ONCE } from "@contract/limits";
import { api, LONG_TIMEOUT_MS } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { toSearchableText, type Text, type Texts } from "~/inbox/search/text";
import { readIndex } from "./index-pages";

/** Past this many changed messages, reading the index again costs less than reading each. */
const MAX_READ_SINGLY = MAX_TEXTS_AT_ONCE;

interface TextsState {
  /** A new object whenever there is more. */
  texts: Texts;
  loaded: number;
  isComplete: boolean;
  /** Counts the times that there was more to read. */
  changes: number;
  hasFailed: boolean;
}

/** The words of every conversation, read when a search first asks for the text, and after `isIndexFresh`. */
export function createTexts(isIndexFresh: () => Promise<unknown>) {
  const byId = new Map<string, Text>();
  const view = (): Texts => ({ get: (id) => byId.get(id) });
  const store = createStore<TextsState>(() => ({
    texts: view(),
    loaded: 0,
    isComplete: false,
    changes: 0,
    hasFailed: false,
  }));
  /** The messages that have changed since the index was fresh, or since their texts were read. */
  const stale = new Set<string>();
  let hasIndex = false;
  let reading: Promise<Texts> | undefined;

  const publish = (more?: Partial<TextsState>) =>
    store.setState({ texts: view(), loaded: byId.size, ...more });

  async function readFromIndex(refresh: boolean) {
    const pages = readIndex("texts", { refresh }, ({ id, text }) => [id, toSearchableText(text)] as const);
    for await (const { items } of pages) {
      for (const [id, text] of items) byId.set(id, text);
      publish();
    }
    hasIndex = true;
  }

  async function readEach(ids: string[]) {
    const { data } = await withRetries(() =>
      api("POST /inbox/texts", { body: { ids }, timeoutMs: LONG_TIMEOUT_MS }),
    );
    for (const id of ids) byId.delete(id);
    for (const { id, text } of data) byId.set(id, toSearchableText(text));
  }

  async function catchUp() {
    await isIndexFresh();
    if (!hasIndex && stale.size <= MAX_READ_SINGLY) await readFromIndex(false);
    while (stale.size > 0) {
      const ids = [...stale];
      stale.clear();
      await (ids.length > MAX_READ_SINGLY ? readFromIndex(true) : readEach(ids)).catch((error: unknown) => {
        for (const id of ids) stale.add(id);
        throw error;
      });
    }
  }

  async function read() {
    store.setState({ hasFailed: false });
    try {
      await catchUp();
      publish({ isComplete: true });
      return view();
    } catch (error) {
      store.setState({ hasFailed: true });
      throw error;
    } finally {
      reading = undefined;
    }
  }

  return {
    store,
    load: () => (reading ??= read()),
    markStale: (ids: string[]) => {
      for (const id of ids) stale.add(id);
      if (ids.length > 0) store.setState(({ changes }) => ({ changes: changes + 1 }));
    },
    clear: () => byId.clear(),
  };
}
