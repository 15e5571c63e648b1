import { queries } from "../contract/queries";
import { TIERS, type Placed, type Tier } from "../contract/search-index";
import { toPagedQuery } from "../store/collections";
import { toMessage } from "../store/messages";
import { fillPage, readPage } from "../store/page";
import { readContents } from "./contents";
import { ITEMS_OF } from "./items";
import { rewriteShard, type OpenShard } from "./shard";
import { BUILT_AT_ONCE } from "./sizes";

function cursorAt(place: string) {
  const [createdAt = "", id] = place.split("~");
  return [new Date(createdAt), id];
}

async function readRange(tier: Tier, { start, end }: OpenShard) {
  let range = toPagedQuery(queries.newestFirst());
  if (end) range = range.startAfter(...cursorAt(end));
  if (start) range = range.endAt(...cursorAt(start));
  const page = await readPage(range, BUILT_AT_ONCE[tier], toMessage);
  const { items, remaining } = await fillPage(page.items, (group): Promise<Placed[]> =>
    ITEMS_OF[tier](group),
  );
  return { items, isCut: Boolean(page.last) || remaining.length > 0 };
}

/** For a shard that is missing, damaged or not yet built: makes it from the messages, or else its newest part. */
export const buildShard = (tier: Tier, place: string) =>
  rewriteShard(tier, place, async (shard) => (shard.items ? undefined : readRange(tier, shard)));

/** Builds what is known to be missing, until done or `forMs` have passed. */
export async function buildIndex({ forMs = Infinity } = {}) {
  const deadline = Date.now() + forMs;
  while (Date.now() < deadline) {
    const { contents } = await readContents();
    const [next] = TIERS.flatMap((tier) =>
      contents[tier].flatMap(({ digest, start }) => (digest ? [] : { tier, start })),
    );
    if (!next) return;
    await buildShard(next.tier, next.start);
  }
}
