import { getFirestore, type DocumentSnapshot } from "firebase-admin/firestore";
import type { MailEntry } from "../contract/history";
import { getAuthor, isAutomatic, needsReading, type MailFacts } from "../contract/mail";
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

/** Each try is a read, and a mail can name any number. */
const MAX_TRIES = 5;

export interface Thread {
  stored: DocumentSnapshot;
  isVerified: boolean;
  /** The reply that the mail names, if any. */
  replyId?: string;
}

const isParty = (address: string, message: StoredMessage) =>
  includesAddress([...listSenderAddresses(message), ...message.partyKeys], address);

/** Whether a mail came through the directory, form or group that the message came through. */
const hasSameRelay = ({ from, author }: MailFacts, { mail }: StoredMessage) =>
  Boolean(author && mail?.author && isSameAddress(from.address, mail.from.address));

/** Reply-To counts only by the way that the customer is known to write. */
const isFromParty = (facts: MailFacts, message: StoredMessage) =>
  isParty((hasSameRelay(facts, message) ? getAuthor(facts) : facts.from).address, message);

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

async function byEarlierMail({ earlierIds, facts }: IncomingMail): Promise<Thread | undefined> {
  if (earlierIds.length === 0) return undefined;
  const records = await getFirestore().getAll(...(await Promise.all(earlierIds.map(threadRecord))));
  const ids = new Set(records.flatMap((record) => (record.get("messageId") as string | undefined) ?? []));
  for (const id of [...ids].slice(0, MAX_TRIES)) {
    const stored = await findMessage(id);
    if (!stored) continue;
    // Some forms put all their mails in one thread, whoever filled them in.
    const message = toMessage(stored);
    if (!hasSameRelay(facts, message) || isFromParty(facts, message)) return { stored, isVerified: false };
  }
  return undefined;
}

async function bySubject({ facts }: IncomingMail): Promise<Thread | undefined> {
  if (!facts.from.address) return undefined;
  for (const reference of findReferences(facts.subject).slice(0, MAX_TRIES)) {
    const { docs } = await toQuery(queries.withReference(reference)).get();
    const stored = docs.find((each) => isFromParty(facts, toMessage(each)));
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

/** Someone who takes part writes for themselves, wherever they ask for answers. */
function settleAuthor(mail: MailFacts, message: StoredMessage): MailFacts {
  if (!mail.author || hasSameRelay(mail, message) || !isParty(mail.from.address, message)) return mail;
  return { ...mail, author: null, others: [mail.author.address, ...mail.others] };
}

/** Adds a mail to its message. It never changes who the customer is, since From can be forged. */
export async function joinThread(
  writes: Writes,
  thread: Thread,
  incoming: StoredMail,
  { report, answersNotice }: IncomingMail,
) {
  const { stored, isVerified } = thread;
  const message = toMessage(stored);
  const mail = settleAuthor(incoming.mail, message);
  const author = getAuthor(mail);
  // Only a report that holds our unguessable id is believed.
  const bounce = report && isVerified ? await findBounce(report, message.id, thread.replyId) : undefined;
  const entry: MailEntry = {
    ...entryBy(
      { ...SENDER_ACTOR, name: author.name || findName(author.address, message) },
      `mail-${mail.digest.slice(0, 32)}`,
    ),
    ...incoming,
    kind: "mail",
    mail: {
      ...(await foldMail({ ...incoming, mail }, message, thread.replyId)),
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
    const notices = !answersNotice && setNotices(writes, message, { answer: queued() });
    updateWithChange(
      writes,
      stored,
      { by: SENDER_ACTOR, changes: await reopening(message) },
      { ...summary, ...notices },
    );
  }
}
