import { randomUUID } from "node:crypto";
import { getFirestore, type DocumentSnapshot } from "firebase-admin/firestore";
import { collections } from "../store/collections";
import { keyedHash } from "../store/keyed-hash";
import { retryOnConflict, type Writes } from "../store/optimistic";

/** At most `limit` hits on `subject` in any `windowMs`. The subject is stored only as a keyed hash. */
export interface Quota {
  subject: string[];
  limit: number;
  windowMs: number;
}

interface Hit {
  id: string;
  at: number;
}

export async function quotaDocument({ subject }: Pick<Quota, "subject">) {
  return collections.quotas().doc(await keyedHash(...subject));
}

/** A quota's use, as read from its document. */
export function tallyOf({ limit, windowMs }: Quota, stored: DocumentSnapshot) {
  const now = Date.now();
  const hits = ((stored.get("hits") ?? []) as Hit[]).filter((hit) => hit.at > now - windowMs);
  const store = (writes: Writes, kept: Hit[]) =>
    writes.put(stored, { hits: kept, expiresAt: new Date(now + windowMs) });
  const oldestThatCounts = hits.at(-limit);
  return {
    count: hits.length,
    /** How long until there is room; zero while there is. */
    waitMs: oldestThatCounts ? oldestThatCounts.at + windowMs - now : 0,
    has: (id: string) => hits.some((hit) => hit.id === id),
    add: (writes: Writes, id: string = randomUUID()) => store(writes, [...hits, { id, at: now }]),
    remove: (writes: Writes, id: string) =>
      store(
        writes,
        hits.filter((hit) => hit.id !== id),
      ),
  };
}

async function readTallies(quotas: Quota[]) {
  const stored = await getFirestore().getAll(...(await Promise.all(quotas.map(quotaDocument))));
  return quotas.map((quota, index) => tallyOf(quota, stored[index]!));
}

/** Counts a hit on all the quotas or, if one is full, on none. The same `hitId` counts once. */
export function takeFrom(quotas: Quota[], hitId: string = randomUUID()) {
  return retryOnConflict(async (writes) => {
    const tallies = (await readTallies(quotas)).filter((tally) => !tally.has(hitId));
    const waitMs = Math.max(0, ...tallies.map((tally) => tally.waitMs));
    if (waitMs === 0) for (const tally of tallies) tally.add(writes, hitId);
    return { isGranted: waitMs === 0, waitMs, hitId };
  });
}

export function giveBack(quotas: Quota[], hitId: string) {
  return retryOnConflict(async (writes) => {
    for (const tally of await readTallies(quotas)) if (tally.has(hitId)) tally.remove(writes, hitId);
  });
}
