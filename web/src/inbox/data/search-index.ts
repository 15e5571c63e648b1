import { MAX_TEXTS_AT_ONCE } from "@contract/limits";
import { queries } from "@contract/queries";
import {
  fromColumns,
  INDEX_PAGE_HEADER,
  INDEX_VERSION,
  sortKey,
  type Columns,
  type IndexPage,
  type Items,
  type Tier,
} from "@contract/search-index";
import { API_BASE } from "@contract/site";
import { ApiError, LONG_TIMEOUT_MS, withRetries } from "~/api/client";
import { createComparator } from "~/inbox/search/scope";
import { toSearchableText, type SearchableRow, type Text } from "~/inbox/search/text";
import { checkVersion, markOutdated, requestWithRetries, takeEarly } from "./api";
import type { InboxStore } from "./store";

/** The longest that Hosting waits for a function, and as long again for a slow connection. */
const PAGE_TIMEOUT_MS = 2 * LONG_TIMEOUT_MS;

/** Most lists are in this order, and then have little to sort. */
const DEFAULT_ORDER = createComparator(queries.view({ view: "inbox" }));

async function fetchPage(tier: Tier, query: Record<string, string>) {
  const url = `${API_BASE}/inbox/index?${new URLSearchParams({ tier, ...query })}`;
  const early = tier === "rows" ? await takeEarly("index") : undefined;
  const response =
    early ?? (await fetch(url, { signal: AbortSignal.timeout(PAGE_TIMEOUT_MS) }).catch(() => {}));
  if (response) checkVersion(response.headers);
  const header = response?.headers.get(INDEX_PAGE_HEADER);
  const bytes = header && (await response?.arrayBuffer().catch(() => {}));
  if (!bytes) throw new ApiError(header ? 0 : (response?.status ?? 0));
  const page = JSON.parse(header) as IndexPage;
  if (page.version === INDEX_VERSION) return { ...page, bytes };
  markOutdated();
  throw new ApiError(409, "The site has been updated. Reload this page.");
}

async function unpack<Name extends Tier>(gzipped: Uint8Array<ArrayBuffer>) {
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return fromColumns<Items[Name]>((await new Response(stream).json()) as Columns);
}

/** With fewer messages, showing the first shard by itself delays the rest by more than it gains. */
const LARGE_INDEX = 20_000;

/**
 * Yields a tier's shards, newest first, while the next page downloads. `shouldShow` marks the last of each page, and
 * the very first of a large index: showing more often than that would slow the load.
 */
async function* readShards<Name extends Tier>(tier: Name, firstQuery: Record<string, string> = {}) {
  const requestPage = (query: Record<string, string>) => withRetries(() => fetchPage(tier, query));
  let nextPage: ReturnType<typeof requestPage> | undefined = requestPage(firstQuery);
  let before = "";
  while (nextPage) {
    const page: Awaited<ReturnType<typeof requestPage>> = await nextPage;
    nextPage = page.next ? requestPage({ before: page.next }) : undefined;
    // Its failure is thrown on the next turn.
    nextPage?.catch(() => {});

    let offset = 0;
    for (const size of page.sizes) {
      const shard = await unpack<Name>(new Uint8Array(page.bytes, offset, size));
      // If the shards were split anew between two pages, the first may overlap the previous page.
      const items = before && offset === 0 ? shard.filter((item) => sortKey(item) < before) : shard;
      const isFirstOfMany = !before && offset === 0 && (page.total ?? Infinity) > LARGE_INDEX;
      const shouldShow = isFirstOfMany || offset + size === page.bytes.byteLength;
      offset += size;
      yield { items, page, shouldShow };
    }
    before = page.next ?? "";
  }
}

/** Runs `work` on the first call, and again only after it has failed. */
function once<Result>(work: () => Promise<Result>) {
  let running: Promise<Result> | undefined;
  return () =>
    (running ??= work().catch((error: unknown) => {
      running = undefined;
      throw error;
    }));
}

/** Loads the index into the store. It shows at once, and counts as loaded when the changes that it lacks are in too. */
export function createIndexLoader(store: InboxStore) {
  const texts = new Map<string, Text>();
  /** The messages whose text has changed since it was indexed or read. */
  const staleTexts = new Set<string>();
  let indexedAt: number | undefined;
  let hasIndexedTexts = false;
  let updatingTexts: Promise<void> | undefined;

  function markTextsStale(changed: readonly { id: string }[]) {
    for (const { id } of changed) staleTexts.add(id);
    if (changed.length > 0) store.setState(({ textVersion }) => ({ textVersion: textVersion + 1 }));
  }

  /** Resolves to false if there are too many to list. */
  const loadChanges = once(async () => {
    const options = { query: { since: String(indexedAt) }, timeoutMs: LONG_TIMEOUT_MS };
    const early = await takeEarly("changes");
    // The early check ran beside the index's first page, which may turn out to be older than what it covers.
    const { rows, erasedIds, isComplete } =
      early && early.since <= indexedAt! ? early : await requestWithRetries("GET /inbox/changes", options);
    store.putFreshRows(rows);
    store.removeMessages(erasedIds.map((id) => ({ id, at: "" })));
    markTextsStale(rows);
    return isComplete;
  });

  async function readRows() {
    const rows: SearchableRow[] = [];
    for await (const { items, page, shouldShow } of readShards("rows")) {
      if (indexedAt === undefined) {
        indexedAt = page.asOf;
        // `loadRows` handles its failure.
        loadChanges().catch(() => {});
      }
      rows.push(...items.map(store.prepareRow));
      if (shouldShow) store.setIndexRows([...rows.sort(DEFAULT_ORDER)], page.total ?? undefined);
    }
  }

  const loadIndexedRows = once(readRows);

  const loadRows = once(async () => {
    store.setState({ rowStatus: "loading" });
    try {
      await loadIndexedRows();
      if (!(await loadChanges())) {
        await readRows();
        markTextsStale(store.getState().rows);
      }
      store.setState({ rowStatus: "loaded" });
    } catch (error) {
      store.setState({ rowStatus: "failed" });
      throw error;
    }
  });

  // A new object each time, since that is what makes a search run again.
  const showTexts = () => store.setState({ texts: { get: (id) => texts.get(id), size: texts.size } });

  async function readTexts(query?: Record<string, string>) {
    for await (const { items, shouldShow } of readShards("texts", query)) {
      for (const { id, text } of items) if (!staleTexts.has(id)) texts.set(id, toSearchableText(text));
      if (shouldShow) showTexts();
    }
    hasIndexedTexts = true;
  }

  async function rereadTexts(ids: string[]) {
    if (ids.length > MAX_TEXTS_AT_ONCE) return readTexts({ refresh: "true" });
    const read = await requestWithRetries("POST /inbox/texts", { body: { ids }, timeoutMs: LONG_TIMEOUT_MS });
    for (const id of ids) texts.delete(id);
    for (const { id, text } of read) texts.set(id, toSearchableText(text));
    showTexts();
  }

  async function updateTexts() {
    if (store.getState().textStatus === "failed") store.setState({ textStatus: "loading" });
    let ids: string[] = [];
    try {
      // Before it gives the first rows, the server takes whatever was erased out of both tiers.
      await Promise.race([loadRows(), store.waitFor(() => indexedAt !== undefined)]);
      if (!hasIndexedTexts && staleTexts.size <= MAX_TEXTS_AT_ONCE) await readTexts();
      await loadRows();
      while (staleTexts.size > 0) {
        ids = [...staleTexts];
        staleTexts.clear();
        await rereadTexts(ids);
      }
      store.setState({ textStatus: "loaded" });
    } catch (error) {
      for (const id of ids) staleTexts.add(id);
      store.setState({ textStatus: "failed" });
      throw error;
    } finally {
      updatingTexts = undefined;
    }
  }

  return { loadRows, loadTexts: () => (updatingTexts ??= updateTexts()), markTextsStale };
}
