import { createStore } from "zustand";
import type { Message } from "@contract/message";
import { queries } from "@contract/queries";
import { toRow, type Row } from "@contract/row";
import { countViews, createComparator, type Counts } from "~/inbox/search/scope";
import { toSearchableDetails, type SearchableRow } from "~/inbox/search/text";
import { readIndex } from "./index-pages";
import type { MessageCache } from "./message-cache";

/** That of most lists, which then have little to sort. */
const USUAL_ORDER = createComparator(queries.view({ view: "inbox" }));

interface Rows {
  state: "loading" | "loaded" | "failed";
  /** Every message so far, as it is now. */
  rows: readonly SearchableRow[];
  total?: number;
  /** Empty until all are loaded. */
  counts: Counts;
}

/**
 * A row for every message: from the index, which is at least as new as this tab, under all that the tab has heard
 * since. `first` stand in for theirs until the index brings them.
 */
export function createRows(cache: MessageCache, userId: string, first: Row[] = []) {
  const listed = (row: Row): SearchableRow =>
    Object.assign(row, { topic: cache.labelOf(row), searchable: toSearchableDetails(row) });
  const listedMessages = new WeakMap<Message, SearchableRow>();
  const listedMessage = (message: Message) =>
    listedMessages.get(message) ?? listedMessages.set(message, listed(toRow(message))).get(message)!;

  const store = createStore<Rows>(() => ({ state: "loading", rows: [], counts: {} }));
  let indexed: SearchableRow[] = [];
  let standIns = first.map(listed);
  /** Kept across a failure, so that Retry carries on from there. */
  let before: string | undefined;
  let loading: Promise<void> | undefined;

  function publish(progress?: Partial<Rows>) {
    const rows = cache.known.getState().messages.map(listedMessage);
    for (const row of indexed.concat(standIns)) {
      const current = cache.layOver(row);
      if (current) rows.push(current);
    }
    const { state } = { ...store.getState(), ...progress };
    store.setState({ ...progress, rows, counts: state === "loaded" ? countViews(rows, userId) : {} });
  }

  async function readAll() {
    store.setState({ state: "loading" });
    for await (const { items, next, total } of readIndex("rows", { before, refresh: !before }, listed)) {
      const brought = new Set(standIns.length > 0 ? items.map(({ id }) => id) : []);
      standIns = next ? standIns.filter(({ id }) => !brought.has(id)) : [];
      indexed = indexed.concat(items).sort(USUAL_ORDER);
      before = next;
      publish({ total, state: next ? "loading" : "loaded" });
    }
  }

  function loadOrThrow() {
    return (loading ??= readAll().catch((error: unknown) => {
      loading = undefined;
      store.setState({ state: "failed" });
      throw error;
    }));
  }

  cache.known.subscribe(() => publish());
  publish();
  return {
    store,
    loadOrThrow,
    /** A failure shows in the store. */
    load: () => loadOrThrow().catch(() => {}),
    clear() {
      [indexed, standIns] = [[], []];
      publish();
    },
  };
}
