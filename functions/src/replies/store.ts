import { isDeepStrictEqual } from "node:util";
import type { Delivery } from "../contract/delivery";
import type { ReplyEntry } from "../contract/history";
import { HttpError } from "../errors/http-error";
import { reopening, updateWithChange } from "../messages/record-change";
import { withDelivery, type Summary } from "../messages/summary";
import { schedule } from "../outbox/queue";
import { historyCollection } from "../store/collections";
import { toEntry, toStoredEntry } from "../store/history";
import { findMessage, toMessage, updateMessage } from "../store/messages";
import type { Writes } from "../store/optimistic";

export interface ReplyRef {
  messageId: string;
  replyId: string;
}

export const MAIL_SYSTEM = { id: "mail", name: "The mail system" };

/** An automatic retry that fails as the attempt before it did is no news. */
const hasNewFailure = (before: Delivery, { state, missed = [] }: Delivery) =>
  state === "failed" && (!before.detail || missed.length > (before.missed?.length ?? 0));

export async function findReply({ messageId, replyId }: ReplyRef) {
  const document = historyCollection(messageId).doc(replyId);
  const [stored, entry] = await Promise.all([findMessage(messageId), document.get()]);
  const reply = entry.exists ? toEntry(entry) : undefined;
  if (!stored || reply?.kind !== "reply") return undefined;
  const message = toMessage(stored);
  const changes = await reopening(message);

  /** Lands only if nobody has changed the reply since it was read, which is how Undo and the lease compete. */
  function write(writes: Writes, next: ReplyEntry) {
    writes.put(entry, toStoredEntry(next));
    schedule(writes, { kind: "reply", messageId, replyId }, next.delivery);
  }

  /** Writes the reply and what the message says of it, with any new `summary`. A failure reopens the message. */
  const save = (writes: Writes, next: ReplyEntry, summary?: Summary) => {
    write(writes, next);
    const fields = { ...summary, conversation: withDelivery((summary ?? message).conversation, next) };
    if (hasNewFailure(reply.delivery, next.delivery))
      updateWithChange(writes, stored, { by: MAIL_SYSTEM, changes }, fields);
    else if (summary ?? !isDeepStrictEqual(fields.conversation, message.conversation))
      updateMessage(writes, stored, fields);
  };

  return { stored, message, reply, write, save };
}

export async function readReply(ref: ReplyRef) {
  const found = await findReply(ref);
  if (!found) throw new HttpError(404, "There is no such reply");
  return found;
}
