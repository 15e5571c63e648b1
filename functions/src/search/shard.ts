import { gunzipSync, gzipSync } from "node:zlib";
import type { DocumentSnapshot } from "firebase-admin/firestore";
import { inGroups } from "../contract/limits";
import {
  fromColumns,
  sortKey,
  toColumns,
  type Columns,
  type Sortable,
  type Tier,
} from "../contract/search-index";
import { oneAtATime } from "../limits/flood";
import { collections } from "../store/collections";
import { retryOnConflict } from "../store/optimistic";
import { digestOf, readContents, unbuilt, writeContents, type Shard } from "./contents";
import { MAX_BYTES, MAX_ITEMS, MAX_SHARDS_PER_COMMIT, USUAL_ITEMS } from "./sizes";

export const shardDocument = (tier: Tier, { start }: Shard) =>
  collections.searchIndex().doc(`${tier}-${start}`);

/** Nothing, if the shard is not built, or is not what the contents say. */
export function bytesOfShard(shard: Shard, read: DocumentSnapshot | undefined) {
  const bytes: unknown = read?.get("bytes");
  return Buffer.isBuffer(bytes) && digestOf(bytes) === shard.digest ? bytes : undefined;
}

export const unpack = <Item extends Sortable>(bytes: Buffer) =>
  fromColumns<Item>(JSON.parse(gunzipSync(bytes).toString()) as Columns);

function pack(items: Sortable[]): { items: Sortable[]; bytes: Buffer }[] {
  const bytes = items.length <= MAX_ITEMS && gzipSync(JSON.stringify(toColumns(items)));
  if (bytes && bytes.length <= MAX_BYTES) return [{ items, bytes }];
  const size = Math.ceil(items.length / (bytes ? 2 : Math.ceil(items.length / USUAL_ITEMS)));
  return inGroups(items, size).flatMap(pack);
}

interface Filling {
  /** Newest first. */
  items: Sortable[];
  /** The older part of the range is left to be built. */
  isCut?: boolean;
}

/** The shards that take the place of the one at `start`. Where there are none, its older neighbour has the range. */
function shardsFor(start: string, { items, isCut }: Filling) {
  const packed = items.length > 0 || (start === "" && !isCut) ? pack(items) : [];
  const shards = packed.slice(0, MAX_SHARDS_PER_COMMIT).map(({ items: held, bytes }) => ({
    shard: { start: held[0] ? sortKey(held.at(-1)!) : start, count: held.length, digest: digestOf(bytes) },
    bytes,
  }));
  const oldest = shards.at(-1)?.shard;
  if ((isCut || packed.length > shards.length) && oldest?.start !== start)
    return [...shards, { shard: unbuilt(start), bytes: undefined }];
  if (oldest) oldest.start = start;
  return shards;
}

export interface OpenShard {
  start: string;
  /** The first place after it, unless it is the newest. */
  end?: string;
  /** Missing unless it is built and sound. */
  items?: Sortable[];
}

/**
 * Rewrites the shard that holds `place`, in one commit with the contents. `fill` reads its messages after the
 * contents were read, so a commit that lands never puts older words over newer ones.
 */
export function rewriteShard(
  tier: Tier,
  place: string,
  fill: (shard: OpenShard) => Promise<Filling | undefined>,
) {
  return oneAtATime("search-index", () =>
    retryOnConflict(async (writes) => {
      const { read, contents } = await readContents();
      const index = contents[tier].findIndex(({ start }) => start <= place);
      const old = contents[tier][index]!;
      const held = old.digest ? bytesOfShard(old, await shardDocument(tier, old).get()) : undefined;
      const end = contents[tier][index - 1]?.start;
      const filling = await fill({ start: old.start, end, items: held && unpack(held) });
      if (!filling) return;

      const parts = shardsFor(old.start, filling);
      if (parts.length === 0) writes.set(shardDocument(tier, old), undefined);
      for (const { shard, bytes } of parts) {
        if (!bytes || !held?.equals(bytes)) writes.set(shardDocument(tier, shard), bytes && { bytes });
      }
      const shards = contents[tier].toSpliced(index, 1, ...parts.map(({ shard }) => shard));
      writeContents(writes, read, { ...contents, [tier]: shards });
    }),
  );
}
