import { parseUrl } from "./url";

/** An address in one spelling. Browsers and mail servers give an international domain as typed or as Punycode. */
export function toEmailKey(email: string) {
  if (!email) return "";
  const [mailbox, domain = ""] = email.toLowerCase().split("@");
  return `${mailbox}@${parseUrl(`http://${domain}`)?.hostname ?? domain}`;
}
