import type { QueryDocumentSnapshot, Timestamp } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import type { IndexChanges } from "../contract/endpoints";
import { SECOND } from "../contract/limits";
import { queries } from "../contract/queries";
import { toRow } from "../contract/row";
import { toQuery } from "../store/collections";
import { countMessages, findMessages, toMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";
import { dropIndex, readContents, writeContents } from "./contents";
import { reindex } from "./reindex";
import { MAX_LISTED_CHANGES } from "./sizes";

/** A write can land a little after the time that it is stamped with. Changes within this margin are read twice. */
const OVERLAP = 10 * SECOND;

/** Past this many changes, as after a restore, building the index again is quicker than updating it. */
const MAX_CHANGES = 3_000;

/** Version 0.1.0's markers of erasure do not say when their message came. */
const readCreatedAt = (read: QueryDocumentSnapshot) =>
  (read.get("createdAt") as Timestamp | undefined)?.toDate().toISOString();

/** Brings every change and erasure so far into the index. Returns those since `from`, or since the last refresh. */
export async function refreshIndex(from = Infinity) {
  const { asOf } = (await readContents()).contents;
  const start = Math.min(from, asOf);
  const since = new Date(start - OVERLAP);
  const found = await Promise.all(
    [queries.lastChangedSince(since), queries.lastErasedSince(since)].map((spec) =>
      toQuery(spec).select("createdAt").limit(MAX_CHANGES).get(),
    ),
  );
  if (found.every(({ empty }) => empty)) return [];

  const changedSince = (time: number) =>
    found.flatMap(({ docs }) => docs).filter(({ updateTime }) => updateTime.toMillis() >= time);
  const changed = changedSince(asOf).map((read) => ({ id: read.id, createdAt: readCreatedAt(read) ?? "" }));
  if (changed.length >= MAX_CHANGES || changed.some(({ createdAt }) => !createdAt)) await dropIndex();
  else await reindex(changed);

  // Last, so that whoever comes after a crash does all of it again.
  const readAt = Math.min(...found.map(({ readTime }) => readTime.toMillis()));
  await retryOnConflict(async (writes) => {
    const { read, contents } = await readContents();
    if (contents.asOf < readAt) writeContents(writes, read, { ...contents, asOf: readAt });
  });
  return changedSince(start).map(({ id }) => id);
}

/** What a tab lacks that read the index as it was at `from`, or reads it now. It also refreshes it for the next tab. */
export async function readChanges(from?: number): Promise<IndexChanges> {
  const since = from ?? (await readContents()).contents.asOf;
  const ids = [...new Set(await refreshIndex(since))];
  if (ids.length > MAX_LISTED_CHANGES) return { since, rows: [], erasedIds: [], isComplete: false };
  const rows = (await findMessages(ids)).map((stored) => toRow(toMessage(stored)));
  const existing = new Set(rows.map(({ id }) => id));
  return { since, rows, erasedIds: ids.filter((id) => !existing.has(id)), isComplete: true };
}

/** An erasure rewrites its shards after its commit, so one that is running or has crashed may not have yet. */
export async function mayContainErased() {
  const { asOf } = (await readContents()).contents;
  const pending = [
    toQuery(queries.lastErasedSince(new Date(asOf - OVERLAP))),
    toQuery(queries.unfinishedSenderErasures()),
  ];
  const found = await Promise.all(pending.map((query) => query.select().limit(1).get()));
  return found.some(({ empty }) => !empty);
}

/** Notices messages that were added or deleted behind the API's back, as in the Firebase console. */
export async function checkIndex() {
  await refreshIndex();
  const [{ contents }, stored] = await Promise.all([readContents(), countMessages()]);
  const indexed = contents.rows.reduce((sum, { count }) => sum + count, 0);
  if (indexed === stored || contents.rows.some(({ digest }) => !digest)) return;
  if ((await refreshIndex()).length > 0) return;
  logger.info("The search index is built again, because its count was off", { indexed, stored });
  await dropIndex();
}
