import type { DocumentSnapshot } from "firebase-admin/firestore";
import type { ReplyEntry } from "../contract/history";
import type { Delivery } from "../contract/reply";
import { HttpError } from "../errors/http-error";
import { reopening, updateWithChange } from "../messages/record-change";
import { collections, historyCollection } from "../store/collections";
import { toEntry } from "../store/history";
import { toMessage } from "../store/messages";
import type { Writes } from "../store/optimistic";

/** Points to a reply with an attempt still to come. It holds ids alone, so that erasure need not find it. */
export interface OutboxItem {
  messageId: string;
  replyId: string;
}

const THE_MAIL_SYSTEM = { id: "mail", name: "The mail system" };

export const outboxDocument = ({ messageId, replyId }: OutboxItem) =>
  collections.outbox().doc(`${messageId}.${replyId}`);

/** Keeps the outbox in step with a reply's delivery. Writing a queued one is what sets off the trigger. */
export function schedule(writes: Writes, item: OutboxItem, { state, dueAt }: Delivery) {
  const pending = dueAt ? { ...item, dueAt: new Date(dueAt), isQueued: state === "queued" } : undefined;
  writes.set(outboxDocument(item), pending);
}

export async function findReply(item: OutboxItem) {
  const stored = await historyCollection(item.messageId).doc(item.replyId).get();
  const reply = stored.exists ? toEntry(stored) : undefined;
  if (reply?.kind !== "reply") return undefined;
  return {
    reply,
    /** Lands only if nobody has changed the reply since it was read, which is how Undo and the lease compete. */
    update: (writes: Writes, fields: Partial<ReplyEntry> & Pick<ReplyEntry, "delivery">) => {
      writes.put(stored, fields);
      schedule(writes, item, fields.delivery);
    },
  };
}

export async function readReply(item: OutboxItem) {
  const found = await findReply(item);
  if (!found) throw new HttpError(404, "There is no such reply");
  return found;
}

/** The customer is still waiting, so the message goes back to the Inbox. */
export function markUndelivered(writes: Writes, stored: DocumentSnapshot, other = {}) {
  const message = { ...toMessage(stored), ...other };
  const conversation = { ...message.conversation, isUndelivered: true };
  updateWithChange(
    writes,
    stored,
    { by: THE_MAIL_SYSTEM, changes: reopening(message) },
    { ...other, conversation },
  );
}
