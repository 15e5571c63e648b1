import { getFirestore, type DocumentSnapshot } from "firebase-admin/firestore";
import { queries } from "../contract/queries";
import { toEmailKey } from "../mail/addresses";
import { findThreadMarks } from "../mail/marks";
import { findReferences } from "../messages/new-message";
import { toQuery } from "../store/collections";
import { threadRecord } from "../store/keyed-hash";
import { findMessage, toMessage } from "../store/messages";
import type { IncomingMail } from "./read-mail";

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
    const { emailKey, otherEmailKeys, partyKeys } = toMessage(stored);
    return [emailKey, ...otherEmailKeys, ...partyKeys].includes(toEmailKey(from.address));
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
