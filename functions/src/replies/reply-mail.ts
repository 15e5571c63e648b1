import { Readable } from "node:stream";
import { config } from "../config/config";
import type { MailEntry, ReplyEntry } from "../contract/history";
import { MAX_LENGTH } from "../contract/limits";
import { isAutomatic } from "../contract/mail";
import { descriptionVersions, fullName, withCorrections, type Message } from "../contract/message";
import { replySubject } from "../contract/reply";
import { readChunks } from "../files/chunks";
import { UNKNOWN_TYPE } from "../files/metadata";
import { incomingAddress, isSameAddress } from "../mail/addresses";
import { longDay } from "../mail/dates";
import { toHeaderText, type Mail } from "../mail/mailer";
import { threadMark, toMailId } from "../mail/marks";

/** The last words of one of the recipients. What a colleague wrote down of a call is as private as a note. */
function answeredBy(reply: ReplyEntry, message: Message, mails: MailEntry[]) {
  const isRecipient = (address: string) => [reply.to, ...reply.cc].some((to) => isSameAddress(to, address));
  const last = mails.findLast(
    ({ at, mail }) => at <= reply.at && !isAutomatic(mail) && isRecipient(mail.from.address),
  );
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

/** It is given the mails alone, never the history, so that no note can leave in it. */
export function replyMail(reply: ReplyEntry, message: Message, mails: MailEntry[]): Mail {
  const answered = answeredBy(reply, message, mails);
  // First, because a mail program that shortens References keeps the first.
  const thread = toMailId(threadMark(message));
  const address = incomingAddress();
  const parts = [reply.text, reply.signature, answered?.text && quotation(answered)];
  return {
    to: [reply.to],
    cc: reply.cc,
    reached: reply.delivery.reached,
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
