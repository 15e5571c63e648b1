import type { MailEntry } from "../contract/history";
import { isAutomatic } from "../contract/mail";
import { fullName, withCorrections, type Message } from "../contract/message";
import { SENDER_ACTOR } from "../contract/user";
import { isSameAddress, withoutAddresses } from "../mail/addresses";
import { summaryOf, withExchange } from "../messages/exchanges";
import { reopening, updateWithChange } from "../messages/record-change";
import { queued, settled, withNotices } from "../notices/notice-state";
import { findReply, markUndelivered } from "../replies/outbox";
import { addEntry, entryBy, readHistory, toEntry } from "../store/history";
import { toMessage, updateMessage } from "../store/messages";
import type { Writes } from "../store/optimistic";
import type { Thread } from "./find-thread";
import type { Report } from "./report";

export type StoredMail = Pick<MailEntry, "mail" | "text" | "files">;

function nameFor(address: string, message: Message) {
  const customer = withCorrections(message);
  return isSameAddress(address, customer.email) ? fullName(customer) : address;
}

async function reportedReplyId({ stored, replyId }: Thread, { returned }: Report) {
  if (replyId || returned.includes(`${stored.id}.receipt@`)) return replyId;
  const history = (await readHistory(stored.id)).map(toEntry);
  return history.findLast((entry) => entry.kind === "reply" && entry.delivery.state === "sent")?.id;
}

/** Returns whether the report was of a reply that failed. Only one that holds our unguessable id is believed. */
async function takeBounce(writes: Writes, thread: Thread, report: Report) {
  const replyId = thread.isVerified && report.failures.length > 0 && (await reportedReplyId(thread, report));
  const found = replyId && (await findReply({ messageId: thread.stored.id, replyId }));
  if (!found || found.reply.delivery.attempts === 0) return false;

  const { to, cc, delivery } = found.reply;
  const failed = report.failures.map(({ address }) => address);
  const others = withoutAddresses([to, ...cc], failed);
  const detail = report.failures
    .map(({ address, reason }) => `${address}: ${reason || "returned"}`)
    .join("; ");
  // An address that we never wrote to is where the customer's own is forwarded.
  const reached = withoutAddresses(
    delivery.reached ?? [to, ...cc],
    others.length > cc.length ? [to] : failed,
  );
  found.update(writes, { delivery: settled(delivery, { state: "failed", detail, reached }, true) });
  return true;
}

/** Adds a mail to its message. It never changes who the customer is, since From can be forged. */
export async function joinThread(writes: Writes, thread: Thread, incoming: StoredMail, report?: Report) {
  const { stored, isVerified } = thread;
  const message = toMessage(stored);
  const { from, digest } = incoming.mail;
  const entry: MailEntry = {
    ...entryBy(
      { ...SENDER_ACTOR, name: from.name || nameFor(from.address, message) },
      `mail-${digest.slice(0, 32)}`,
    ),
    ...incoming,
    kind: "mail",
    mail: { ...incoming.mail, isVerified },
  };
  addEntry(writes, message.id, entry);
  const summary = withExchange(summaryOf(message), entry);

  if (report && (await takeBounce(writes, thread, report))) markUndelivered(writes, stored, summary);
  else if (isAutomatic(entry.mail)) updateMessage(writes, stored, summary);
  else {
    const notices = withNotices({ ...message.notices, answer: queued() });
    updateWithChange(
      writes,
      stored,
      { by: SENDER_ACTOR, changes: reopening(message) },
      { ...summary, ...notices },
    );
  }
}
