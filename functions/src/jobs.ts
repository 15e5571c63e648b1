import type { DocumentSnapshot } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import { eraseOldMessages } from "./messages/erase";
import { toMessage } from "./messages/message-store";
import { deliverNotices } from "./notifications/deliver";
import { sweepNotices } from "./notifications/sweep";
import { deleteExpired } from "./store/expiry";

/** Runs on every write to a message, so most calls end at the first line without a read. */
export async function notifyIfQueued(written: DocumentSnapshot | undefined) {
  const notices = written?.exists ? Object.values(toMessage(written).notices ?? {}) : [];
  if (written && notices.some(({ state }) => state === "queued")) await deliverNotices(written.id);
}

export async function sweep() {
  await Promise.all([sweepNotices(), deleteExpired()]);
}

export async function eraseOld() {
  const erased = await eraseOldMessages();
  if (erased.discarded + erased.pastRetention > 0) logger.info("Old messages erased", erased);
}
