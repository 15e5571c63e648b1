import { domainToASCII } from "node:url";
import { cleanAddress } from "../contract/fields";

/** An address in one spelling. Browsers and mail servers give an international domain as typed or as Punycode. */
export function emailKeyOf(email: string) {
  if (!email) return "";
  const [mailbox, domain = ""] = email.toLowerCase().split("@");
  return `${mailbox}@${domainToASCII(domain) || domain}`;
}

/** As given and made plain, since version 0.1.0 stored some addresses with what came along when they were pasted. */
export const emailKeysOf = (email: string) => [...new Set([email, cleanAddress(email)].map(emailKeyOf))];

export const isSameAddress = (one: string, other: string) => emailKeyOf(one) === emailKeyOf(other);

export const without = (addresses: string[], others: string[]) =>
  addresses.filter((address) => !others.some((other) => isSameAddress(address, other)));
