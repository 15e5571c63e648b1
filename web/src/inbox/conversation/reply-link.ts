import type { Message } from "@contract/message";
import { replySubject } from "@contract/reply";
import { dateAndTime } from "~/inbox/wording/dates";
import { senderName } from "~/inbox/wording/names";

/** Windows drops a link of more than about 2,000 characters. */
const MAX_LINK_LENGTH = 1_900;
const CUT_MARK = encodeURIComponent(" […]");

export const mailto = (address: string) => `mailto:${address.split("@").map(encodeURIComponent).join("@")}`;

/** A colleague's notes on a call are private, and so are not quoted. */
export function replyLink(message: Message) {
  const subject = replySubject(message);
  const quotation = message.description.replace(/^/gm, "> ");
  const body = message.loggedBy
    ? ""
    : `\n\nOn ${dateAndTime(message.createdAt)}, ${senderName(message)} wrote:\n${quotation}`;

  let link = `${mailto(message.email)}?subject=${encodeURIComponent(subject)}&body=`;
  for (const character of body.replaceAll("\n", "\r\n")) {
    if (link.length >= MAX_LINK_LENGTH) return link + CUT_MARK;
    link += encodeURIComponent(character);
  }
  return link;
}
