import type { DocumentSnapshot } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import { backfill, backfillOne } from "../backfill/backfill";
import { delivery } from "../config/delivery";
import { MINUTE, SECOND } from "../contract/limits";
import { deleteExpiredFiles } from "../files/files";
import { finishSenderErasures } from "../messages/erase-sender";
import { eraseOldMessages } from "../messages/retention";
import { deliverNotices } from "../notices/deliver";
import { sweepNotices } from "../notices/sweep";
import { sweepReminders } from "../reminders/deliver";
import { queueDigests } from "../reminders/digest";
import { sweepReplies } from "../replies/deliver";
import { buildIndex } from "../search/build";
import { checkIndex, refreshIndex } from "../search/refresh";
import { deleteExpired } from "../store/collections";
import { toMessage } from "../store/messages";
import { endLapsedSignIns } from "../users/sign-ins";

/** Runs on every write to a message, and most calls end without a read. */
export async function afterMessageWrite(written: DocumentSnapshot | undefined) {
  if (!written?.exists) return;
  const isQueued = Object.values(toMessage(written).notices).some(({ state }) => state === "queued");
  await (isQueued ? deliverNotices(written.id) : backfillOne(written));
}

export async function sweep() {
  const chores = [
    endLapsedSignIns(),
    sweepNotices(),
    sweepReplies(),
    queueDigests().finally(sweepReminders),
    refreshIndex().then(() => buildIndex(3 * MINUTE)),
    deleteExpired(),
    deleteExpiredFiles(),
    finishSenderErasures(),
    backfill({ forMs: 20 * SECOND }),
  ];
  // The processor stops once this returns, so one failure must not cut the others short.
  await Promise.allSettled(chores);
  await Promise.all(chores);
}

export async function fetchMail() {
  const { imap } = delivery();
  // Loaded on need, like all that reads mail, so that the form's function starts without it.
  if (imap) await (await import("../mailbox/fetch")).fetchMailbox(imap.url);
}

export async function eraseOld() {
  const erased = await eraseOldMessages();
  if (Object.values(erased).some(Boolean)) logger.info("Old messages erased", erased);
  await checkIndex();
}
