import { listMails, type HistoryEntry } from "@contract/history";
import { getAuthor, isAutomatic, parseAddressList } from "@contract/mail";
import type { Message } from "@contract/message";

const MAX_OFFERED = 10;

export const includesAddress = (address: string, addresses: string[]) =>
  addresses.some((other) => other.toLowerCase() === address.toLowerCase());

/** Whoever was copied last time stays copied, unless the mail server said that there is no such address. */
export function lastCc(entries: HistoryEntry[]) {
  const last = entries.findLast((entry) => entry.kind === "reply");
  const bad =
    last?.delivery.missed?.flatMap(({ address, cause }) => (cause === "badAddress" ? address : [])) ?? [];
  return last?.cc.filter((address) => !includesAddress(address, bad)).join(", ") ?? "";
}

/** The addresses in the conversation's mails, latest first. They can be forged, so none is ticked by default. */
export function offeredAddresses(message: Message, entries: HistoryEntry[], ownAddresses: string[]) {
  const named = listMails(message, entries)
    .reverse()
    .flatMap((mail) => (isAutomatic(mail) ? [] : [getAuthor(mail).address, ...mail.others]));
  const mistyped = message.corrections.flatMap(({ before }) => before.email ?? []);
  const { addresses } = parseAddressList(named.join("\n"));
  return addresses
    .filter((address) => !includesAddress(address, [message.email, ...mistyped, ...ownAddresses]))
    .slice(0, MAX_OFFERED);
}

/** Adds an address to the Cc text, or removes it. Invalid parts stay, so that the user can correct them. */
export function toggleAddress(cc: string, address: string) {
  const { addresses, invalid } = parseAddressList(cc);
  const others = addresses.filter((each) => !includesAddress(each, [address]));
  return [...others, ...(others.length === addresses.length ? [address] : []), ...invalid].join(", ");
}

/** These addresses, and then whatever else has been typed. */
export function joinCc(first: string[], typed = "") {
  const { addresses, invalid } = parseAddressList([...first, typed].join("\n"));
  return [...addresses, ...invalid].join(", ");
}
