import { getFirestore } from "firebase-admin/firestore";
import type { Row } from "../contract/row";
import { INDEX_VERSION, type IndexPage, type Tier } from "../contract/search-index";
import { buildShard } from "./build";
import { readContents, type Shard } from "./contents";
import { refreshIndex } from "./refresh";
import { verifiedBytes, shardDocument, unpack } from "./shard";
import { SHARDS_PER_PAGE } from "./sizes";

/** Stops at the first shard that is missing or damaged. */
async function readIntactShards(tier: Tier, shards: Shard[]) {
  const reads = await getFirestore().getAll(...shards.map((shard) => shardDocument(tier, shard)));
  const all = shards.map((shard, index) => verifiedBytes(shard, reads[index]));
  return all.slice(0, all.includes(undefined) ? all.indexOf(undefined) : undefined) as Buffer[];
}

/** The newest shards that start before a key. One that is missing or damaged is built on the way. */
export async function readIndexPage(tier: Tier, before?: string) {
  for (;;) {
    const { [tier]: all, asOf } = (await readContents()).contents;
    const wanted = all.filter(({ start }) => !before || start < before).slice(0, SHARDS_PER_PAGE[tier]);
    const shards = await readIntactShards(tier, wanted);
    if (shards.length > 0) {
      const page: IndexPage = {
        version: INDEX_VERSION,
        sizes: shards.map(({ length }) => length),
        next: wanted[shards.length - 1]!.start || null,
        total: all.every(({ digest }) => digest) ? all.reduce((sum, { count }) => sum + count, 0) : null,
        asOf,
      };
      return { page, shards };
    }
    await buildShard(tier, wanted[0]!.start);
  }
}

/** For a job that looks through all messages, at a read for each thousand. */
export async function findRows(isWanted: (row: Row) => boolean) {
  await refreshIndex();
  const found = new Map<string, Row>();
  let before: string | undefined;
  do {
    const { page, shards } = await readIndexPage("rows", before);
    for (const bytes of shards) for (const row of unpack<Row>(bytes).filter(isWanted)) found.set(row.id, row);
    before = page.next ?? undefined;
  } while (before);
  return [...found.values()];
}
