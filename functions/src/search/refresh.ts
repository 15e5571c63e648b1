import type { QueryDocumentSnapshot, Timestamp } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import { SECOND } from "../contract/limits";
import { queries } from "../contract/queries";
import { toQuery } from "../store/collections";
import { countMessages } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";
import { dropIndex, readContents, writeContents } from "./contents";
import { reindex } from "./reindex";

/** A write can land a little after the time that it is stamped with. What changed in this while is read twice. */
const OVERLAP = 10 * SECOND;

/** Past this many changes, as after a restore, building the index again is quicker than mending it. */
const MAX_CHANGES = 3_000;

/** Version 0.1.0's markers of erasure do not say when their message came. */
const arrivalOf = (read: QueryDocumentSnapshot) =>
  (read.get("createdAt") as Timestamp | undefined)?.toDate().toISOString();

/** Brings every change and erasure so far into the index. Returns whether there was any. */
export async function refreshIndex() {
  const { asOf } = (await readContents()).contents;
  const since = new Date(asOf - OVERLAP);
  const found = await Promise.all(
    [queries.lastChangedSince(since), queries.lastErasedSince(since)].map((spec) =>
      toQuery(spec).select("createdAt").limit(MAX_CHANGES).get(),
    ),
  );
  if (found.every(({ empty }) => empty)) return false;

  const news = found.flatMap(({ docs }) => docs).filter(({ updateTime }) => updateTime.toMillis() >= asOf);
  const changed = news.map((read) => ({ id: read.id, createdAt: arrivalOf(read) ?? "" }));
  if (news.length >= MAX_CHANGES || changed.some(({ createdAt }) => !createdAt)) await dropIndex();
  else await reindex(changed);

  // Last, so that whoever comes after a crash does all of it again.
  const readAt = Math.min(...found.map(({ readTime }) => readTime.toMillis()));
  await retryOnConflict(async (writes) => {
    const { read, contents } = await readContents();
    if (contents.asOf < readAt) writeContents(writes, read, { ...contents, asOf: readAt });
  });
  return news.length > 0;
}

/** Notices messages that were added or deleted behind the API's back, as in the Firebase console. */
export async function checkIndex() {
  await refreshIndex();
  const [{ contents }, stored] = await Promise.all([readContents(), countMessages()]);
  const indexed = contents.rows.reduce((sum, { count }) => sum + count, 0);
  if (indexed === stored || contents.rows.some(({ digest }) => !digest) || (await refreshIndex())) return;
  logger.info("The search index is built again, because its count was off", { indexed, stored });
  await dropIndex();
}
