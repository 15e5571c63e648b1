import type { MailEntry } from "../contract/history";
import { isAutomatic } from "../contract/mail";
import { fullName, withCorrections, type StoredMessage } from "../contract/message";
import { SENDER_ACTOR } from "../contract/user";
import { isSameAddress } from "../mail/addresses";
import { reopening, updateWithChange } from "../messages/record-change";
import { withExchange } from "../messages/summary";
import { setNotices } from "../notices/queue";
import { queued } from "../outbox/delivery";
import { withBounce } from "../replies/send";
import { findReply } from "../replies/store";
import { addEntry, entryBy, readEnvelopes } from "../store/history";
import { toMessage, updateMessage } from "../store/messages";
import type { Writes } from "../store/optimistic";
import type { Thread } from "./find-thread";
import type { Report } from "./report";

export type StoredMail = Pick<MailEntry, "mail" | "text" | "files">;

function findName(address: string, message: StoredMessage) {
  const customer = withCorrections(message);
  return isSameAddress(address, customer.email) ? fullName(customer) : address;
}

async function reportedReplyId({ stored, replyId }: Thread, { returned }: Report) {
  if (replyId || returned.includes(`${stored.id}.receipt@`)) return replyId;
  const history = await readEnvelopes(stored.id);
  return history.findLast((entry) => entry.kind === "reply" && entry.delivery.state === "sent")?.id;
}

/** The reply that a report says has failed. Only a report that holds our unguessable id is believed. */
async function findBounced(thread: Thread, report: Report) {
  const replyId = thread.isVerified && report.failures.length > 0 && (await reportedReplyId(thread, report));
  const found = replyId && (await findReply({ messageId: thread.stored.id, replyId }));
  return found && found.reply.delivery.attempts > 0 ? found : undefined;
}

/** Adds a mail to its message. It never changes who the customer is, since From can be forged. */
export async function joinThread(writes: Writes, thread: Thread, incoming: StoredMail, report?: Report) {
  const { stored, isVerified } = thread;
  const message = toMessage(stored);
  const { from, digest } = incoming.mail;
  const entry: MailEntry = {
    ...entryBy(
      { ...SENDER_ACTOR, name: from.name || findName(from.address, message) },
      `mail-${digest.slice(0, 32)}`,
    ),
    ...incoming,
    kind: "mail",
    mail: { ...incoming.mail, isVerified },
  };
  addEntry(writes, message.id, entry);

  const bounced = report && (await findBounced(thread, report));
  const summary = withExchange(bounced?.message ?? message, entry);
  if (bounced) bounced.save(writes, withBounce(bounced.reply, report.failures), summary);
  else if (isAutomatic(entry.mail)) updateMessage(writes, stored, summary);
  else {
    const notices = setNotices(writes, message, { answer: queued() });
    updateWithChange(
      writes,
      stored,
      { by: SENDER_ACTOR, changes: reopening(message) },
      { ...summary, ...notices },
    );
  }
}
