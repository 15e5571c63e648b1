import { isDeepStrictEqual } from "node:util";
import {
  FieldValue,
  type DocumentSnapshot,
  type QueryDocumentSnapshot,
  type Timestamp,
} from "firebase-admin/firestore";
import { fromStoredEntry } from "../contract/history";
import { inGroups, MINUTE } from "../contract/limits";
import { queries } from "../contract/queries";
import { FORMAT } from "../contract/stored-message";
import { getSenderKeys } from "../mail/sender-keys";
import { summariseStored } from "../messages/summary";
import { migrateEntry, migrateMessage } from "../migrations/migrate";
import { createRefolder } from "../quotes/conversation";
import { collections, historyCollection, readEach, toPagedQuery, toQuery } from "../store/collections";
import { toStoredEntry } from "../store/history";
import { toMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";
import {
  addAddressesToMailFiles,
  addMinutesToMarkers,
  deleteOrphanChunks,
  moveQueuesToOutbox,
} from "./collections";

const PAGE_SIZE = 500;

/** A write can land a little after the time that it is stamped with, so the saved cursor stays this far behind. */
const SETTLING_TIME = MINUTE;

type Cursor = [updatedAt: Timestamp, id: string];

const toCursor = (read: QueryDocumentSnapshot): Cursor => [read.get("updatedAt") as Timestamp, read.id];

const mayHaveOldEntries = (read: DocumentSnapshot) =>
  read.get("format") !== FORMAT &&
  Boolean(read.get("conversation") ?? (read.get("revision") > 1 && read.get("spamDetail")));

/**
 * Up to format 6 a message listed the addresses of all its entries, kept the true reason for their "flood", and did
 * not keep its last mail's subject.
 */
function hasOldHistory(read: DocumentSnapshot) {
  const message = toMessage(read);
  const { last } = message.conversation;
  return (
    message.mentionedKeys.length > getSenderKeys(message).mentionedKeys.length ||
    (last?.kind === "mail" && last.subject === undefined) ||
    mayHaveOldEntries(read)
  );
}

/** Writes what differs, and returns whether anything did. Its time and revision stay, as nothing has happened to it. */
function upgradeDocument(writes: Writes, read: DocumentSnapshot, others = {}) {
  const [before, after] = [read.data()!, { ...migrateMessage(read.data()!), ...others, format: FORMAT }];
  const changes = Object.keys({ ...before, ...after })
    .filter((field) => !isDeepStrictEqual(before[field], after[field as keyof typeof after]))
    .map(
      (field) => [field, field in after ? after[field as keyof typeof after] : FieldValue.delete()] as const,
    );
  if (changes.length > 0) writes.put(read, Object.fromEntries(changes));
  return changes.length > 0;
}

/** The message comes last, so that an upgrade that is cut short is done again. */
async function upgradeWithHistory(read: DocumentSnapshot): Promise<void> {
  const history = historyCollection(read.id);
  const { docs } = await toQuery(queries.history(read.id)).select("kind").get();
  const ids = docs.map(({ id }) => id).reverse();
  const refold = createRefolder(toMessage(read));
  // A mail can be 650 kB, and a commit holds 10 MiB.
  for (const group of inGroups(ids, 10)) {
    await retryOnConflict(async (writes) => {
      for (const stored of (await readEach(history, group)).filter(({ exists }) => exists)) {
        const entry = migrateEntry(fromStoredEntry(stored.id, stored.data()!), read.data());
        const upgraded = toStoredEntry(refold(entry));
        if (!isDeepStrictEqual(upgraded, stored.data())) writes.put(stored, upgraded);
      }
    });
  }
  const changed = await retryOnConflict(async (writes) => {
    const current = await read.ref.get();
    if (!current.exists) return undefined;
    // An old instance may have added an entry.
    if (!current.updateTime!.isEqual(read.updateTime!)) return current;
    const message = toMessage(current);
    const { conversation } = await summariseStored(message);
    // The search index and open inboxes must learn of words and failed replies that were not shown.
    const hasMail = docs.some((entry) => entry.get("kind") === "mail");
    const announcement = (hasMail || conversation.failedReplies.length > 0) && {
      updatedAt: FieldValue.serverTimestamp(),
      revision: message.revision + 1,
    };
    const { last, subjects, failedReplies, isUndelivered } = conversation;
    upgradeDocument(writes, current, {
      conversation: { ...message.conversation, last, subjects, failedReplies, isUndelivered },
      mentionedKeys: getSenderKeys(message).mentionedKeys,
      ...announcement,
    });
    return undefined;
  });
  if (changed) await upgradeWithHistory(changed);
}

async function backfillPage(writes: Writes, pageSize: number, from?: Cursor) {
  // One for each format, since each must go through every message.
  const progress = await collections.backfills().doc(`format-${FORMAT}`).get();
  const after = from ?? (progress.get("cursor") as Cursor | undefined);
  const all = toPagedQuery(queries.inOrderOfChange()).limit(pageSize);
  const { docs, readTime } = await (after ? all.startAfter(...after) : all).get();

  const known = docs.filter((read) => ((read.get("format") as number | undefined) ?? 1) <= FORMAT);
  const withHistory = known.filter(hasOldHistory);
  for (const group of inGroups(withHistory, 20)) await Promise.all(group.map(upgradeWithHistory));
  const others = known.filter((read) => !withHistory.includes(read) && upgradeDocument(writes, read));

  const cursors = docs.map(toCursor);
  const settled = cursors.findLast(([time]) => time.toMillis() < readTime.toMillis() - SETTLING_TIME);
  if (settled) writes.put(progress, { cursor: settled });
  const next = docs.length === pageSize ? cursors.at(-1) : undefined;
  return { checked: docs.length, upgraded: withHistory.length + others.length, next };
}

/**
 * Stores every message in the current format, a page at a time, until done or `forMs` have passed. It walks in the
 * order of the last change, so whatever an old instance writes during a deploy lies ahead of it.
 */
export async function backfill({ forMs = Infinity, pageSize = PAGE_SIZE } = {}) {
  const deadline = Date.now() + forMs;
  await Promise.all([
    moveQueuesToOutbox(),
    deleteOrphanChunks(),
    addMinutesToMarkers(),
    addAddressesToMailFiles(),
  ]);
  const total = { checked: 0, upgraded: 0 };
  let cursor: Cursor | undefined;
  do {
    const page = await retryOnConflict((writes) => backfillPage(writes, pageSize, cursor));
    total.checked += page.checked;
    total.upgraded += page.upgraded;
    cursor = page.next;
  } while (cursor && Date.now() < deadline);
  return { ...total, isDone: !cursor };
}
