import { queries } from "../contract/queries";
import type { Settings } from "../contract/settings";
import { emailKeyOf } from "../mail/address-key";
import { toQuery } from "../store/collections";
import { toMessage } from "../store/messages";

/** What a rule may name, from the narrowest on: the address, then without its +tag, its domain, and each above that. */
function namesOf(email: string) {
  const [mailbox = "", domain = ""] = emailKeyOf(email).split("@");
  const domains = domain.split(".").map((_, index, labels) => `@${labels.slice(index).join(".")}`);
  return [`${mailbox}@${domain}`, `${mailbox.replace(/\+.*/, "")}@${domain}`, ...domains];
}

const keysOf = (rules: string[] = []) =>
  new Set(rules.map((rule) => emailKeyOf(rule.includes("@") ? rule : `@${rule}`)));

export type Standing = "blocked" | "allowed" | undefined;

/** The narrowest rule decides. */
export function standingOf(email: string, { blockedSenders, allowedSenders }: Settings): Standing {
  const [blocked, allowed] = [keysOf(blockedSenders), keysOf(allowedSenders)];
  const name = namesOf(email).find((each) => blocked.has(each) || allowed.has(each));
  return name ? (allowed.has(name) ? "allowed" : "blocked") : undefined;
}

/** Whether a reply of ours has gone to this address. Answering a receipt also makes a party, and proves less. */
export async function hasHadReply(email: string) {
  const { docs } = await toQuery(queries.withParty(emailKeyOf(email)))
    .limit(20)
    .get();
  return docs.some((stored) => toMessage(stored).conversation.firstRepliedAt);
}
