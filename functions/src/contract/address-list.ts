import { emailSchema, plainAddress } from "./address";

/** A quoted name, a comment, an address in angle brackets, a separator or a word. */
const PART = /"[^"]*"|\([^()@]*\)|<[^<>]*>|[,;\n]|[^\s,;<]+|</g;

/**
 * Reads addresses as people paste them: with any separator or none, and with or without names. Words count as a name
 * only before an address in angle brackets. Whatever else is no address comes back in `invalid`, so nothing is dropped.
 */
export function readAddressList(text: string) {
  const addresses = new Map<string, string>();
  const invalid: string[] = [];
  let words: string[] = [];

  function refuseWords() {
    if (words.length > 0) invalid.push(words.join(" "));
    words = [];
  }

  for (const [part] of text.normalize("NFKC").matchAll(PART)) {
    const isBracketed = /^<.*>$/s.test(part);
    if (part === ",") {
      // "Lee, Sam <address>" goes on, where a mistyped address ends.
      if (/^[^"]*\w\.\w{2}/.test(words.at(-1) ?? "")) refuseWords();
    } else if (part === ";" || part === "\n") refuseWords();
    else if (isBracketed || /^[^"].*@|^@|^"[^"]*$/.test(part)) {
      if (isBracketed) words = [];
      else refuseWords();
      const typed = isBracketed ? part.slice(1, -1) : part;
      const address = emailSchema.safeParse(typed).data;
      if (!address) invalid.push(typed);
      else if (!addresses.has(address.toLowerCase())) addresses.set(address.toLowerCase(), address);
    } else if (!part.startsWith("(") && plainAddress(part)) words.push(part);
  }
  refuseWords();
  return { addresses: [...addresses.values()], invalid };
}
