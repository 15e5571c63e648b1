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
import { ApiError } from "~/api/api-error";
import { withRetries } from "~/api/with-retries";

/** The longest that Hosting waits for a function, and as long again for a slow line. */
const PAGE_TIMEOUT_MS = 120_000;

interface Start {
  before?: string;
  /** Has the server first bring the index up to this moment. */
  refresh?: boolean;
}

function takeEarlyIndex() {
  const { earlyIndex } = window;
  delete window.earlyIndex;
  return earlyIndex;
}

async function fetchPage(tier: Tier, { before, refresh }: Start) {
  const query = new URLSearchParams({ tier, ...(before && { before }), ...(refresh && { refresh: "true" }) });
  const signal = AbortSignal.timeout(PAGE_TIMEOUT_MS);
  const early = refresh && tier === "rows" ? takeEarlyIndex() : undefined;
  const response =
    (await early) ?? (await fetch(`${API_BASE}/inbox/index?${query}`, { signal }).catch(() => undefined));
  const header = response?.headers.get(INDEX_PAGE_HEADER);
  const bytes = header && (await response?.arrayBuffer().catch(() => undefined));
  if (!bytes) throw new ApiError(header ? 0 : (response?.status ?? 0));
  const page = JSON.parse(header) as IndexPage;
  if (page.version !== INDEX_VERSION) throw new ApiError(409, "The site has been updated. Reload this page.");
  return { page, bytes };
}

async function unpack<Name extends Tier>(gzipped: Uint8Array<ArrayBuffer>) {
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return fromColumns<Items[Name]>((await new Response(stream).json()) as Columns);
}

/** A tier's pages, newest first. Each is unpacked, a shard to a task, while the next is on its way. */
export async function* readIndex<Name extends Tier, Kept>(
  tier: Name,
  start: Start,
  keep: (item: Items[Name]) => Kept,
) {
  const request = (from: Start) => withRetries(() => fetchPage(tier, from));
  let { before } = start;
  let coming: ReturnType<typeof request> | undefined = request(start);
  while (coming) {
    const { page, bytes }: Awaited<ReturnType<typeof request>> = await coming;
    coming = page.next ? request({ before: page.next }) : undefined;
    // Its failure is met on the next turn.
    coming?.catch(() => {});

    const items: Kept[] = [];
    let offset = 0;
    for (const size of page.sizes) {
      const shard = await unpack<Name>(new Uint8Array(bytes, offset, size));
      // If the shards were cut anew between two pages, the first may reach into the page before.
      for (const item of shard) if (offset > 0 || !before || sortKey(item) < before) items.push(keep(item));
      offset += size;
    }
    before = page.next ?? undefined;
    yield { items, next: before, total: page.total ?? undefined };
  }
}
