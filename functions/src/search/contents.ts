import { createHash } from "node:crypto";
import type { DocumentSnapshot } from "firebase-admin/firestore";
import { INDEX_VERSION, type Tier } from "../contract/search-index";
import { collections } from "../store/collections";
import { retryOnConflict, type Writes } from "../store/optimistic";

export interface Shard {
  /** It has the sort keys from this one up to the next newer shard's. The oldest starts at "". */
  start: string;
  count: number;
  /** Of its bytes. Null until it is built. */
  digest: string | null;
}

/** The index's table of contents. Every write to the index also writes this, so of two at once only one lands. */
export interface Contents extends Record<Tier, Shard[]> {
  /** Every change that was committed by this time, in milliseconds, is in the shards. Those are newest first. */
  asOf: number;
}

const contentsDocument = () => collections.searchIndex().doc("contents");

export const hashContent = (content: string | Buffer) =>
  createHash("sha1").update(String(INDEX_VERSION)).update(content).digest("base64url");

export const unbuiltShard = (start: string): Shard => ({ start, count: 0, digest: null });

export function writeContents(writes: Writes, read: DocumentSnapshot, contents: Contents) {
  const json = JSON.stringify(contents);
  // A write that alters nothing would leave the document's time as it is, and so would not fail another writer's precondition.
  writes.put(read, { json, digest: hashContent(json), writeId: collections.searchIndex().doc().id });
}

/** Deletes every shard first, since an erasure would never reach one that the contents do not list. */
async function resetIndex(read: DocumentSnapshot) {
  const shards = (await collections.searchIndex().listDocuments()).filter(({ id }) => id !== read.id);
  await Promise.all(shards.map((shard) => shard.delete()));
  await retryOnConflict(async (writes) => {
    const latest = await read.ref.get();
    const contents = { asOf: read.readTime.toMillis(), rows: [unbuiltShard("")], texts: [unbuiltShard("")] };
    if (latest.isEqual(read)) writeContents(writes, latest, contents);
  });
}

/** If they are missing or damaged, the index starts again with nothing built. */
export async function readContents() {
  for (;;) {
    const read = await contentsDocument().get();
    const json = String(read.get("json"));
    if (read.get("digest") === hashContent(json)) return { read, contents: JSON.parse(json) as Contents };
    await resetIndex(read);
  }
}

export async function dropIndex() {
  await contentsDocument().delete();
  await readContents();
}
