import { isShown, type HistoryEntry, type MailEntry, type ReplyEntry } from "../contract/history";
import { isAutomatic, stripQuote, type MailFacts } from "../contract/mail";
import { NO_CONVERSATION, type Message } from "../contract/message";
import { toEmailKey } from "../mail/addresses";

// What a message keeps about its replies and mails, so that lists, threading and erasure need not read them.

type Summary = Pick<Message, "conversation" | "lastActivityAt" | "partyKeys" | "mentionedKeys">;

const EXCERPT_LENGTH = 240;

/** Past this many, a message takes no more addresses: they are indexed, and a document holds 1 MiB. */
const MAX_KEYS = 500;

const withKeys = (keys: string[], addresses: string[]) =>
  [...new Set([...keys, ...addresses.filter(Boolean).map(toEmailKey)])].slice(0, MAX_KEYS);

const isExchange = (entry: HistoryEntry): entry is ReplyEntry | MailEntry =>
  (entry.kind === "reply" || entry.kind === "mail") && isShown(entry);

export const keysNamedIn = (mail: MailFacts | null) => withKeys([], mail?.others ?? []);

export function withExchange(summary: Summary, entry: ReplyEntry | MailEntry): Summary {
  const { id, kind, by, at, text, files } = entry;
  const mail = entry.kind === "mail" ? entry.mail : null;
  const named =
    entry.kind === "mail" ? [entry.mail.from.address, ...entry.mail.others] : [entry.to, ...entry.cc];
  const counted = {
    ...summary,
    conversation: { ...summary.conversation, fileCount: summary.conversation.fileCount + files.length },
    mentionedKeys: withKeys(summary.mentionedKeys, named),
  };
  if (mail && (isAutomatic(mail) || mail.problem === "erased")) return counted;

  const excerpt = (stripQuote(text, mail) || (mail?.subject ?? "")).slice(0, EXCERPT_LENGTH).toWellFormed();
  const parties = mail ? (mail.isVerified ? [mail.from.address] : []) : named;
  return {
    conversation: {
      ...counted.conversation,
      last: { id, kind, by, excerpt },
      ...(!mail && { isUndelivered: false, firstRepliedAt: summary.conversation.firstRepliedAt ?? at }),
    },
    lastActivityAt: at,
    partyKeys: withKeys(summary.partyKeys, parties),
    mentionedKeys: counted.mentionedKeys,
  };
}

export function summaryOf({ conversation, lastActivityAt, partyKeys, mentionedKeys }: Message): Summary {
  return { conversation, lastActivityAt, partyKeys, mentionedKeys };
}

/** From the start, for when an entry has been taken out. `history` is oldest first. */
export function summarise({ createdAt, mail }: Message, history: HistoryEntry[]) {
  const exchanges = history.filter(isExchange);
  const summary = exchanges.reduce(withExchange, {
    conversation: NO_CONVERSATION,
    lastActivityAt: createdAt,
    partyKeys: [],
    mentionedKeys: keysNamedIn(mail),
  });
  const isUndelivered = exchanges.findLast((entry) => entry.kind === "reply")?.delivery.state === "failed";
  return { ...summary, conversation: { ...summary.conversation, isUndelivered } };
}
