import { queries } from "../contract/queries";
import { TIERS, type Sortable, type Tier } from "../contract/search-index";
import { toPagedQuery } from "../store/collections";
import { readAllHistories } from "../store/history";
import { toMessage } from "../store/messages";
import { fillPage, readPage } from "../store/page";
import { readContents } from "./contents";
import { TO_ITEMS, type KnownHistory } from "./items";
import { refreshIndex } from "./refresh";
import { rewriteShard, type OpenShard } from "./shard";
import { BUILD_PAGE_SIZE } from "./sizes";

function toCursor(key: string) {
  const [createdAt = "", id] = key.split("~");
  return [new Date(createdAt), id];
}

async function readRange(tier: Tier, { start, end }: OpenShard, known?: KnownHistory) {
  let range = toPagedQuery(queries.newestFirst());
  if (end) range = range.startAfter(...toCursor(end));
  if (start) range = range.endAt(...toCursor(start));
  const page = await readPage(range, BUILD_PAGE_SIZE[tier], toMessage);
  const { items, remaining } = await fillPage(page.items, (group): Promise<Sortable[]> =>
    TO_ITEMS[tier](group, known),
  );
  return { items, isPartial: Boolean(page.last) || remaining.length > 0 };
}

/** For a shard that is missing, damaged or not yet built: makes it from the messages, or else its newest part. */
export const buildShard = (tier: Tier, key: string, known?: KnownHistory) =>
  rewriteShard(tier, key, async (shard) => (shard.items ? undefined : readRange(tier, shard, known)));

/** Builds what is known to be missing, until done or `durationMs` have passed. */
export async function buildIndex(durationMs: number, known?: KnownHistory) {
  const deadline = Date.now() + durationMs;
  while (Date.now() < deadline) {
    const { contents } = await readContents();
    const [next] = TIERS.flatMap((tier) =>
      contents[tier].flatMap(({ digest, start }) => (digest ? [] : { tier, start })),
    );
    if (!next) return;
    await buildShard(next.tier, next.start, known);
  }
}

/**
 * For a command, after it has written many messages. It keeps all histories in memory, because a query for each
 * message's is slow on the emulator.
 */
export async function buildWholeIndex() {
  await refreshIndex();
  const { asOf } = (await readContents()).contents;
  const histories = await readAllHistories();
  await buildIndex(Infinity, ({ id, updatedAt }) =>
    Date.parse(updatedAt) < asOf ? histories.get(id)?.sort((a, b) => a.at.localeCompare(b.at)) : undefined,
  );
  await refreshIndex();
}
