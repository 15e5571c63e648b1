import { searchedTextOf } from "@contract/history";
import { createStore } from "zustand";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { fold } from "~/inbox/data/select/search";

const PAGE_TIMEOUT_MS = 60_000;

/** Past this many changed messages, reading all again is quicker than reading each. */
const MAX_READ_SINGLY = 20;

interface Texts {
  /** Folded, by message id. Missing until they are first needed. */
  byId?: ReadonlyMap<string, string>;
  /** The messages that have changed since their texts were read. */
  stale: string[];
  hasFailed: boolean;
}

const readPage = (cursor: string | null) =>
  withRetries(() =>
    api("GET /archive/texts", { query: cursor ? { cursor } : undefined, timeoutMs: PAGE_TIMEOUT_MS }),
  );

async function readAll() {
  const texts = new Map<string, string>();
  let cursor: string | null = null;
  do {
    const { data: page } = await readPage(cursor);
    for (const { messageId, text } of page.data)
      texts.set(messageId, `${texts.get(messageId) ?? ""}\n${fold(text)}`);
    cursor = page.next;
  } while (cursor);
  return texts;
}

async function readOne(id: string) {
  const { data } = await withRetries(() => api("GET /messages/:id/conversation", { id }));
  return [id, fold(data.data.map(searchedTextOf).join("\n"))] as const;
}

/** The words of all notes, replies and mails, read when a search first asks for the text. */
export function createTexts(isKnown: (id: string) => boolean) {
  const state = createStore<Texts>(() => ({ stale: [], hasFailed: false }));
  let reading: Promise<ReadonlyMap<string, string>> | undefined;

  async function read() {
    const { byId, stale } = state.getState();
    const changed = [...new Set(stale)];
    if (byId && changed.length === 0) return byId;
    state.setState({ hasFailed: false });
    try {
      const fresh =
        !byId || changed.length > MAX_READ_SINGLY
          ? await readAll()
          : new Map([...byId, ...(await Promise.all(changed.filter(isKnown).map(readOne)))]);
      state.setState((now) => ({ byId: fresh, stale: now.stale.slice(stale.length) }));
      return fresh;
    } catch (error) {
      state.setState({ hasFailed: true });
      throw error;
    }
  }

  return {
    state,
    load: () => (reading ??= read().finally(() => (reading = undefined))),
    markStale(ids: string[]) {
      const { byId, stale } = state.getState();
      if (ids.length > 0 && (byId ?? reading)) state.setState({ stale: [...stale, ...ids] });
    },
  };
}
