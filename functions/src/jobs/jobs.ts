import type { DocumentSnapshot } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import { backfill, backfillOne } from "../backfill/backfill";
import { SECOND } from "../contract/durations";
import { eraseOldMessages } from "../messages/erase";
import { deliverNotices } from "../notices/deliver";
import { sweepNotices } from "../notices/sweep";
import { deleteExpired } from "../store/expiry";
import { toMessage } from "../store/messages";

/** Runs on every write to a message, and most calls end without a read. */
export async function afterMessageWrite(written: DocumentSnapshot | undefined) {
  if (!written?.exists) return;
  const isQueued = Object.values(toMessage(written).notices).some(({ state }) => state === "queued");
  await (isQueued ? deliverNotices(written.id) : backfillOne(written));
}

export async function sweep() {
  await Promise.all([sweepNotices(), deleteExpired(), backfill({ forMs: 20 * SECOND })]);
}

export async function eraseOld() {
  const erased = await eraseOldMessages();
  if (erased.discarded + erased.pastRetention > 0) logger.info("Old messages erased", erased);
}
