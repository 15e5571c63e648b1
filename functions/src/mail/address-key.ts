import { domainToASCII } from "node:url";

/** An address in one spelling. Browsers and mail servers give an international domain as typed or as Punycode. */
export function emailKeyOf(email: string) {
  if (!email) return "";
  const [mailbox, domain = ""] = email.toLowerCase().split("@");
  return `${mailbox}@${domainToASCII(domain) || domain}`;
}

export const isSameAddress = (one: string, other: string) => emailKeyOf(one) === emailKeyOf(other);

export const without = (addresses: string[], others: string[]) =>
  addresses.filter((address) => !others.some((other) => isSameAddress(address, other)));
