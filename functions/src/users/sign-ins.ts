import { randomUUID } from "node:crypto";
import type { Timestamp } from "firebase-admin/firestore";
import { DAY } from "../contract/durations";
import { queries } from "../contract/queries";
import { collections, toQuery } from "../store/collections";
import { signalTeamChange } from "../store/signals";

export const SIGN_IN_LIFETIME = 14 * DAY;

/** One record for each signed-in device. The API and the Firestore rules both require it. */
export async function recordSignIn(userId: string) {
  const id = randomUUID();
  await collections
    .signIns()
    .doc(id)
    .create({ userId, expiresAt: new Date(Date.now() + SIGN_IN_LIFETIME) });
  return id;
}

export async function findLiveSignIn(id: string) {
  const record = await collections.signIns().doc(id).get();
  const signIn = record.data() as { userId: string; expiresAt: Timestamp } | undefined;
  if (!signIn || signIn.expiresAt.toMillis() <= Date.now()) return undefined;
  return { userId: signIn.userId, checkedAt: record.readTime.toDate() };
}

export async function endSignIn(id: string) {
  if (!(await findLiveSignIn(id))) return;
  await collections.signIns().doc(id).delete();
  await signalTeamChange();
}

export async function endSignInsOf(userId: string, { except }: { except?: string } = {}) {
  const { docs } = await toQuery(queries.signInsOf(userId)).get();
  const ended = await Promise.all(docs.filter(({ id }) => id !== except).map(({ ref }) => ref.delete()));
  await signalTeamChange();
  return ended.length;
}
