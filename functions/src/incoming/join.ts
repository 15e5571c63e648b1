import { getFirestore, type DocumentSnapshot } from "firebase-admin/firestore";
import type { MailEntry } from "../contract/history";
import { isAutomatic, needsReading } from "../contract/mail";
import { fullName, listSenderAddresses, withCorrections, type StoredMessage } from "../contract/message";
import { queries } from "../contract/queries";
import { SENDER_ACTOR } from "../contract/user";
import { includesAddress, isSameAddress } from "../mail/addresses";
import { findThreadMarks } from "../mail/marks";
import { findReferences } from "../messages/new-message";
import { reopening, updateWithChange } from "../messages/record-change";
import { withExchange } from "../messages/summary";
import { setNotices } from "../notices/queue";
import { queued } from "../outbox/delivery";
import { foldMail } from "../quotes/conversation";
import { withBounce } from "../replies/send";
import { MAIL_SYSTEM } from "../replies/store";
import { toQuery } from "../store/collections";
import { addEntry, entryBy } from "../store/history";
import { threadRecord } from "../store/keyed-hash";
import { findMessage, toMessage, updateMessage } from "../store/messages";
import type { Writes } from "../store/optimistic";
import { findBounce } from "./bounce";
import type { IncomingMail } from "./read-mail";
import type { Report } from "./report";

/** Each try is a read, and a mail can name any number. */
const MAX_TRIES = 5;

export interface Thread {
  stored: DocumentSnapshot;
  isVerified: boolean;
  /** The reply that the mail names, if any. */
  replyId?: string;
}

async function byOurMark({ thread, report }: IncomingMail): Promise<Thread | undefined> {
  // In a report the mark of the returned reply comes first, and in an answer the nearest.
  const marks = [...findThreadMarks(report?.returned ?? ""), ...findThreadMarks(thread).reverse()];
  for (const { messageId, threadKey } of marks.slice(0, MAX_TRIES)) {
    const stored = await findMessage(messageId);
    if (!stored || toMessage(stored).threadKey !== threadKey) continue;
    const replyId = marks.find((mark) => mark.messageId === messageId && mark.replyId)?.replyId;
    return { stored, isVerified: true, replyId };
  }
  return undefined;
}

async function byEarlierMail({ earlierIds }: IncomingMail): Promise<Thread | undefined> {
  if (earlierIds.length === 0) return undefined;
  const records = await getFirestore().getAll(...(await Promise.all(earlierIds.map(threadRecord))));
  const ids = new Set(records.flatMap((record) => (record.get("messageId") as string | undefined) ?? []));
  for (const id of [...ids].slice(0, MAX_TRIES)) {
    const stored = await findMessage(id);
    if (stored) return { stored, isVerified: false };
  }
  return undefined;
}

async function bySubject({ facts: { subject, from } }: IncomingMail): Promise<Thread | undefined> {
  if (!from.address) return undefined;
  const isParty = (stored: DocumentSnapshot) => {
    const message = toMessage(stored);
    return includesAddress([...listSenderAddresses(message), ...message.partyKeys], from.address);
  };
  for (const reference of findReferences(subject).slice(0, MAX_TRIES)) {
    const stored = (await toQuery(queries.withReference(reference)).get()).docs.find(isParty);
    if (stored) return { stored, isVerified: false };
  }
  return undefined;
}

/** The message that a mail belongs to, by the surest sign that it has. */
export const findThread = async (mail: IncomingMail) =>
  (await byOurMark(mail)) ?? (await byEarlierMail(mail)) ?? (await bySubject(mail));

export type StoredMail = Pick<MailEntry, "mail" | "text" | "files">;

function findName(address: string, message: StoredMessage) {
  const customer = withCorrections(message);
  return isSameAddress(address, customer.email) ? fullName(customer) : address;
}

/** Adds a mail to its message. It never changes who the customer is, since From can be forged. */
export async function joinThread(writes: Writes, thread: Thread, incoming: StoredMail, report?: Report) {
  const { stored, isVerified } = thread;
  const message = toMessage(stored);
  const { from, digest } = incoming.mail;
  // Only a report that holds our unguessable id is believed.
  const bounce = report && isVerified ? await findBounce(report, message.id, thread.replyId) : undefined;
  const entry: MailEntry = {
    ...entryBy(
      { ...SENDER_ACTOR, name: from.name || findName(from.address, message) },
      `mail-${digest.slice(0, 32)}`,
    ),
    ...incoming,
    kind: "mail",
    mail: {
      ...(await foldMail(incoming, message, thread.replyId)),
      ...(bounce && !bounce.missed && { reportKind: "unclear" }),
      isVerified,
    },
  };
  addEntry(writes, message.id, entry);

  const summary = withExchange(bounce?.message ?? message, entry);
  if (bounce?.missed) bounce.save(writes, withBounce(bounce.reply, bounce.missed), summary);
  else if (needsReading(entry.mail)) {
    const notices = entry.mail.reportKind === "unclear" && setNotices(writes, message, { report: queued() });
    updateWithChange(
      writes,
      stored,
      { by: MAIL_SYSTEM, changes: await reopening(message) },
      { ...summary, ...notices },
    );
  } else if (isAutomatic(entry.mail)) updateMessage(writes, stored, summary);
  else {
    const notices = setNotices(writes, message, { answer: queued() });
    updateWithChange(
      writes,
      stored,
      { by: SENDER_ACTOR, changes: await reopening(message) },
      { ...summary, ...notices },
    );
  }
}
