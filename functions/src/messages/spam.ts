import type { Enquiry } from "../contract/enquiry";
import type { Message } from "../contract/message";

const LINK = /(?:https?:\/\/|\bwww\.)[^\s<>"\],]+/gi;

export const countLinks = (text: string) => text.match(LINK)?.length ?? 0;

interface Signs {
  enquiry: Enquiry;
  trap: string;
  earlierFromAddress: number;
}

/** Why a message should wait in Spam, if it should. None of these is certain, so none destroys it. */
export function spamReasonFor(
  { enquiry, trap, earlierFromAddress }: Signs,
  limits: { links: number; perAddress: number },
): Message["spamReason"] {
  if (trap.trim()) return "trap";
  if (countLinks(Object.values(enquiry).join(" ")) > limits.links) return "links";
  if (earlierFromAddress >= limits.perAddress) return "flood";
  return null;
}
