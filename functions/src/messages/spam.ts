import type { Enquiry } from "../contract/enquiry";
import type { Message } from "../contract/message";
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

const toRuleKeys = (rules: string[] = []) =>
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

export type Verdict = Pick<Message, "spamReason"> & Partial<Pick<Message, "spamDetail">>;

export const BLOCKED: Verdict = { spamReason: "flood", spamDetail: "blocked" };

interface SpamSignals {
  enquiry: Enquiry;
  trap: string;
  earlierFromAddress: number;
  standing: SenderRule;
  /** Asked only where it matters, since it costs a query. */
  isCustomer: () => Promise<boolean>;
}

/** Why a message should wait in Spam, if it should. None of these is certain, so none destroys it. */
export async function classifySpam(
  { enquiry, trap, earlierFromAddress, standing, isCustomer }: SpamSignals,
  limits: { links: number; perAddress: number },
): Promise<Verdict | undefined> {
  if (standing) return standing === "blocked" ? BLOCKED : undefined;
  if (trap.trim()) return { spamReason: "trap" };
  if (countLinks(Object.values(enquiry).join(" ")) > limits.links && !(await isCustomer()))
    return { spamReason: "links" };
  return earlierFromAddress >= limits.perAddress ? { spamReason: "flood" } : undefined;
}
