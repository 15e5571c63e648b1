import type { Enquiry } from "../contract/enquiry";
import type { Message } from "../contract/message";
import type { Standing } from "./senders";

const LINK = /(?:https?:\/\/|\bwww\.)[^\s<>"\],]+/gi;

export const countLinks = (text: string) => text.match(LINK)?.length ?? 0;

export type Verdict = Pick<Message, "spamReason"> & Partial<Pick<Message, "spamDetail">>;

export const BLOCKED: Verdict = { spamReason: "flood", spamDetail: "blocked" };

interface Signs {
  enquiry: Enquiry;
  trap: string;
  earlierFromAddress: number;
  standing: Standing;
  /** Asked only where it matters, since it costs a query. */
  isCustomer: () => Promise<boolean>;
}

/** Why a message should wait in Spam, if it should. None of these is certain, so none destroys it. */
export async function spamVerdictOn(
  { enquiry, trap, earlierFromAddress, standing, isCustomer }: Signs,
  limits: { links: number; perAddress: number },
): Promise<Verdict | undefined> {
  if (standing) return standing === "blocked" ? BLOCKED : undefined;
  if (trap.trim()) return { spamReason: "trap" };
  if (countLinks(Object.values(enquiry).join(" ")) > limits.links && !(await isCustomer()))
    return { spamReason: "links" };
  return earlierFromAddress >= limits.perAddress ? { spamReason: "flood" } : undefined;
}
