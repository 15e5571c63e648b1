import { randomUUID } from "node:crypto";
import type { DocumentSnapshot } from "firebase-admin/firestore";
import type { Changes } from "../contract/changes";
import type { Enquiry } from "../contract/enquiry";
import type { Message } from "../contract/message";
import { effectOf } from "../contract/workflow";
import { queued, withNotices } from "../notices/notice-state";
import { toMessage, updateMessage } from "../store/messages";
import type { Writes } from "../store/optimistic";
import { correctedFields } from "./corrections";
import { recordChange } from "./record-change";

const THE_SENDER = { id: "sender", name: "The sender" };

function apply(writes: Writes, stored: DocumentSnapshot, changes: Changes, other: Partial<Message> = {}) {
  const after = effectOf(changes, toMessage(stored), new Date().toISOString());
  if (Object.keys(after).length > 0)
    recordChange(writes, stored, { id: randomUUID(), by: THE_SENDER, after }, other);
  else updateMessage(writes, stored, other);
}

/** Spam stays spam, however often it is sent. */
const statusWhenHeardFrom = ({ status, trashedFrom }: Message) =>
  [status, trashedFrom].includes("spam") ? "spam" : "open";

/** The visitor is about to be told that it is sent, so it must not be waiting to be erased. */
export function takeRepeat(writes: Writes, stored: DocumentSnapshot) {
  const message = toMessage(stored);
  if (message.status === "trash")
    apply(writes, stored, { status: statusWhenHeardFrom(message), isRead: false });
}

/** The visitor never learnt that their first try had arrived, and has mended it. */
export function takeCorrection(
  writes: Writes,
  stored: DocumentSnapshot,
  mended: Enquiry & { topicId: string | null },
) {
  const message = toMessage(stored);
  const { topic, topicId, ...details } = mended;
  const corrected = correctedFields(message, details, null);
  const { receipt } = message.notices;
  const needsReceipt = receipt && corrected.corrections?.at(-1)?.after.email;
  apply(
    writes,
    stored,
    { status: statusWhenHeardFrom(message), isRead: false, ...(topic && { topic, topicId }) },
    { ...corrected, ...(needsReceipt && withNotices({ ...message.notices, receipt: queued(receipt) })) },
  );
}
