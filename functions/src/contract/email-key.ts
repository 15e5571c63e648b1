/** An address in one spelling. Browsers and mail servers give an international domain as typed or as Punycode. */
export function toEmailKey(email: string) {
  if (!email) return "";
  const [mailbox, domain = ""] = email.toLowerCase().split("@");
  return `${mailbox}@${URL.canParse(`http://${domain}`) ? new URL(`http://${domain}`).hostname : domain}`;
}
