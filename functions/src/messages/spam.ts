import type { Enquiry } from "../contract/enquiry";
import type { StoredMessage } from "../contract/message";
import { queries } from "../contract/queries";
import type { Settings } from "../contract/settings";
import { toEmailKey } from "../mail/addresses";
import { toQuery } from "../store/collections";
import { toMessage } from "../store/messages";

/** What a rule may name, from the narrowest on: the address, then without its +tag, its domain, and each above that. */
function matchingRuleKeys(email: string) {
  const [mailbox = "", domain = ""] = toEmailKey(email).split("@");
  const domains = domain.split(".").map((_, index, labels) => `@${labels.slice(index).join(".")}`);
  return [`${mailbox}@${domain}`, `${mailbox.replace(/\+.*/, "")}@${domain}`, ...domains];
}

const toRuleKeys = (rules: string[]) =>
  new Set(rules.map((rule) => toEmailKey(rule.includes("@") ? rule : `@${rule}`)));

export type SenderRule = "blocked" | "allowed" | undefined;

/** The narrowest rule decides. */
export function getSenderRule(email: string, { blockedSenders, allowedSenders }: Settings): SenderRule {
  const [blocked, allowed] = [toRuleKeys(blockedSenders), toRuleKeys(allowedSenders)];
  const name = matchingRuleKeys(email).find((each) => blocked.has(each) || allowed.has(each));
  return name ? (allowed.has(name) ? "allowed" : "blocked") : undefined;
}

/** Whether a reply of ours has gone to this address. Answering a receipt also makes a party, and proves less. */
export async function hasHadReply(email: string) {
  const { docs } = await toQuery(queries.withParty(toEmailKey(email)))
    .limit(20)
    .get();
  return docs.some((stored) => toMessage(stored).conversation.firstRepliedAt);
}

const LINK = /(?:https?:\/\/|\bwww\.)[^\s<>"\],]+/gi;

export const countLinks = (text: string) => text.match(LINK)?.length ?? 0;

interface SpamSignals {
  enquiry: Enquiry;
  honeypot: string;
  earlierFromAddress: number;
  senderRule: SenderRule;
  /** Asked only where it matters, since it costs a query. */
  isCustomer: () => Promise<boolean>;
}

/** Why a message should wait in Spam, if it should. None of these is certain, so none destroys it. */
export async function classifySpam(
  { enquiry, honeypot, earlierFromAddress, senderRule, isCustomer }: SpamSignals,
  limits: { links: number; perAddress: number },
): Promise<StoredMessage["spamReason"]> {
  if (senderRule) return senderRule === "blocked" ? "blocked" : null;
  if (honeypot.trim()) return "trap";
  if (countLinks(Object.values(enquiry).join(" ")) > limits.links && !(await isCustomer())) return "links";
  return earlierFromAddress >= limits.perAddress ? "flood" : null;
}
