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
import { hashContent, readContents, unbuiltShard, writeContents, type Shard } from "./contents";
import { MAX_BYTES, MAX_ITEMS, MAX_SHARDS_PER_COMMIT, TARGET_ITEMS } from "./sizes";

export const shardDocument = (tier: Tier, { start }: Shard) =>
  collections.searchIndex().doc(`${tier}-${start}`);

/** Nothing, if the shard is not built, or is not what the contents say. */
export function verifiedBytes(shard: Shard, read: DocumentSnapshot | undefined) {
  const bytes: unknown = read?.get("bytes");
  return Buffer.isBuffer(bytes) && hashContent(bytes) === shard.digest ? bytes : undefined;
}

export const unpack = <Item extends Sortable>(bytes: Buffer) =>
  fromColumns<Item>(JSON.parse(gunzipSync(bytes).toString()) as Columns);

function pack(items: Sortable[]): { items: Sortable[]; bytes: Buffer }[] {
  const bytes = items.length <= MAX_ITEMS && gzipSync(JSON.stringify(toColumns(items)));
  if (bytes && bytes.length <= MAX_BYTES) return [{ items, bytes }];
  const size = Math.ceil(items.length / (bytes ? 2 : Math.ceil(items.length / TARGET_ITEMS)));
  return inGroups(items, size).flatMap(pack);
}

interface ShardContent {
  /** Newest first. */
  items: Sortable[];
  /** The older part of the range is left to be built. */
  isPartial?: boolean;
}

/** The shards that replace the one at `start`. Where there are none, its older neighbour has the range. */
function createShards(start: string, { items, isPartial }: ShardContent) {
  const packed = items.length > 0 || (start === "" && !isPartial) ? pack(items) : [];
  const shards = packed.slice(0, MAX_SHARDS_PER_COMMIT).map(({ items: existing, bytes }) => ({
    shard: {
      start: existing[0] ? sortKey(existing.at(-1)!) : start,
      count: existing.length,
      digest: hashContent(bytes),
    },
    bytes,
  }));
  const oldest = shards.at(-1)?.shard;
  if ((isPartial || packed.length > shards.length) && oldest?.start !== start)
    return [...shards, { shard: unbuiltShard(start), bytes: undefined }];
  if (oldest) oldest.start = start;
  return shards;
}

export interface OpenShard {
  start: string;
  /** The first key after it, unless it is the newest. */
  end?: string;
  /** Missing unless it is built and intact. */
  items?: Sortable[];
}

/**
 * Rewrites the shard that contains `key`, in one commit with the contents. `fill` reads its messages after the
 * contents were read, so a commit that lands never overwrites newer data with older.
 */
export function rewriteShard(
  tier: Tier,
  key: string,
  fill: (shard: OpenShard) => Promise<ShardContent | undefined>,
) {
  return oneAtATime("search-index", () =>
    retryOnConflict(async (writes) => {
      const { read, contents } = await readContents();
      const index = contents[tier].findIndex(({ start }) => start <= key);
      const old = contents[tier][index]!;
      const existing = old.digest ? verifiedBytes(old, await shardDocument(tier, old).get()) : undefined;
      const end = contents[tier][index - 1]?.start;
      const content = await fill({ start: old.start, end, items: existing && unpack(existing) });
      if (!content) return;

      const parts = createShards(old.start, content);
      if (parts.length === 0) writes.set(shardDocument(tier, old), undefined);
      for (const { shard, bytes } of parts) {
        if (!bytes || !existing?.equals(bytes)) writes.set(shardDocument(tier, shard), bytes && { bytes });
      }
      const shards = contents[tier].toSpliced(index, 1, ...parts.map(({ shard }) => shard));
      writeContents(writes, read, { ...contents, [tier]: shards });
    }),
  );
}
