import type { Message } from "@contract/message";
import { dateAndTime } from "~/inbox/wording/dates";
import { fullName } from "~/inbox/wording/words";

/** Windows drops a link of more than about 2,000 characters. */
const MAX_LINK_LENGTH = 1_900;
const CUT_MARK = encodeURIComponent(" […]");

export const mailto = (address: string) => `mailto:${address.split("@").map(encodeURIComponent).join("@")}`;

export function replyLink(message: Message) {
  const subject = `Re: ${message.topic ?? "Your enquiry"} (${message.reference})`.replace(/\s+/g, " ");
  const quotation = message.description.replace(/^/gm, "> ");
  const body = `\n\nOn ${dateAndTime(message.createdAt)}, ${fullName(message)} wrote:\n${quotation}`;

  let link = `${mailto(message.email)}?subject=${encodeURIComponent(subject)}&body=`;
  for (const character of body.replaceAll("\n", "\r\n")) {
    if (link.length >= MAX_LINK_LENGTH) return link + CUT_MARK;
    link += encodeURIComponent(character);
  }
  return link;
}
