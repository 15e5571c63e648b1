import { parseDigits, parsePhoneNumberFromString } from "libphonenumber-js/min";

const EXTENSION = /(?:ext(?:ension)?\.?|x|#)\s*(\p{Nd}+)\s*$/iu;

/** A number with no country cannot be judged, so it is dialled as typed. */
function asTyped(text: string) {
  const extension = EXTENSION.exec(text);
  const digits = parseDigits(text.slice(0, extension?.index));
  return { number: text.startsWith("+") && digits ? `+${digits}` : digits, ext: extension?.[1] };
}

/** The ways to reach a typed number, or nothing if it holds none. Its library is too heavy for a public page. */
export function phoneLinks(typed: string) {
  const text = typed.normalize("NFKC").trim();
  const { number, ext } = parsePhoneNumberFromString(text) ?? asTyped(text);
  if (!number) return undefined;
  return {
    dial: `tel:${number}${ext ? `;ext=${parseDigits(ext)}` : ""}`,
    whatsApp: `https://wa.me/${number.replace("+", "")}`,
  };
}
