import { Readable } from "node:stream";
import { config } from "../config/config";
import { listAddresses, type HistoryEntry, type MailEntry, type ReplyEntry } from "../contract/history";
import { MAX_LENGTH, MINUTE } from "../contract/limits";
import { isAutomatic } from "../contract/mail";
import { descriptionVersions, fullName, withCorrections, type StoredMessage } from "../contract/message";
import { replySubject } from "../contract/reply";
import { readChunks } from "../files/files";
import { UNKNOWN_TYPE } from "../files/metadata";
import { incomingAddress, isSameAddress } from "../mail/addresses";
import { longDay } from "../mail/dates";
import { toHeaderText, type Mail } from "../mail/mailer";
import { threadMark, toMailId } from "../mail/marks";

/** Time for 18 MB of files, and less than the lease. */
const TIMEOUT = 2 * MINUTE;

/** The last mail that one of the reply's recipients wrote before it. */
export const findAnswered = (reply: ReplyEntry, history: HistoryEntry[]) =>
  history.findLast(
    (entry) =>
      entry.kind === "mail" &&
      entry.at <= reply.at &&
      !isAutomatic(entry.mail) &&
      listAddresses(reply).some((to) => isSameAddress(to, entry.mail.from.address)),
  );

/** What a colleague wrote down of a call is as private as a note. */
function pickQuoted(message: StoredMessage, last?: MailEntry) {
  if (last) return { at: last.at, name: last.by.name, text: last.text, mailId: last.mail.mailId };
  if (message.loggedBy) return undefined;
  const { createdAt, mail } = message;
  return {
    at: createdAt,
    name: fullName(withCorrections(message)),
    text: descriptionVersions(message).at(-1) ?? "",
    mailId: mail?.mailId,
  };
}

function quotation({ at, name, text }: { at: string; name: string; text: string }) {
  const shown =
    text.length > MAX_LENGTH.reply ? `${text.slice(0, MAX_LENGTH.reply).toWellFormed()}\n[…]` : text;
  return `On ${longDay(at)}, ${toHeaderText(name)} wrote:\n${shown.replace(/^/gm, "> ")}`;
}

/** It is given the one mail that it answers, never the history, so that no note can leave in it. */
export function replyMail(reply: ReplyEntry, message: StoredMessage, last?: MailEntry): Mail {
  const answered = pickQuoted(message, last);
  // First, because a mail program that shortens References keeps the first.
  const thread = toMailId(threadMark(message));
  const address = incomingAddress();
  const parts = [reply.text, reply.signature, answered?.text && quotation(answered)];
  return {
    to: [reply.to],
    cc: reply.cc,
    timeoutMs: TIMEOUT,
    writer: reply.by.name,
    replyTo: address ? { name: config().LINKLIGHT_SITE_NAME, address } : undefined,
    key: threadMark(message, reply.id),
    inReplyTo: answered?.mailId ?? thread,
    references: answered?.mailId ? [thread, answered.mailId] : [thread],
    subject: toHeaderText(replySubject(message)),
    text: `${parts.filter(Boolean).join("\n\n")}\n`,
    attachments: reply.files.map((file) => ({
      filename: file.name,
      // These would be written into the mail as they are, not encoded.
      contentType: /^(message|multipart)\//.test(file.type) ? UNKNOWN_TYPE : file.type,
      content: Readable.from(readChunks(file), { objectMode: false }),
    })),
  };
}
