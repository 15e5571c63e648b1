import type { DocumentSnapshot } from "firebase-admin/firestore";
import type { Enquiry } from "../contract/enquiry";
import type { Message, Booking } from "../contract/message";
import { SENDER_ACTOR } from "../contract/user";
import { queued, withNotices } from "../notices/notice-state";
import { toMessage } from "../store/messages";
import type { Writes } from "../store/optimistic";
import { correctedFields } from "./corrections";
import { reopening, updateWithChange } from "./record-change";

/** The visitor is about to be told that it is sent, so it must not be waiting to be erased. */
export function takeRepeat(writes: Writes, stored: DocumentSnapshot) {
  const message = toMessage(stored);
  if (message.status === "trash")
    updateWithChange(writes, stored, { by: SENDER_ACTOR, changes: reopening(message) });
}

/** The visitor never learnt that their first try had arrived, and has mended it. */
export function takeCorrection(
  writes: Writes,
  stored: DocumentSnapshot,
  mended: Enquiry & Booking & { topicId: string | null },
  files: Pick<Message, "files" | "filesLeftOut">,
) {
  const message = toMessage(stored);
  const { topic, topicId, ...details } = mended;
  const corrected = correctedFields(message, details, null);
  const { receipt } = message.notices;
  const needsReceipt = receipt && corrected.corrections?.at(-1)?.after.email;
  updateWithChange(
    writes,
    stored,
    { by: SENDER_ACTOR, changes: { ...reopening(message), ...(topic && { topic, topicId }) } },
    {
      ...corrected,
      ...files,
      ...(needsReceipt && withNotices({ ...message.notices, receipt: queued(receipt) })),
    },
  );
}
