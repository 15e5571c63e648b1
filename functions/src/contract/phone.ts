import { parseDigits, parsePhoneNumberFromString } from "libphonenumber-js/min";

/** Digits with the marks that people group them by, and any extension. */
const NUMBER =
  /(\(?(?:\+[ ()-]{0,3})?\p{Nd}(?:[ ()[\]./~·\p{Pd}−ー]{0,4}\p{Nd})*)(?:[ ,;(]{0,3}(?:ext(?:ension)?\.?|x|#)[ :=]{0,2}(\p{Nd}+)\)?)?/giu;

/** What a spreadsheet leaves of a number that it rounded, or took for a formula. */
const DAMAGED = /^\+?\d+(?:[.,]\d+)?E\+?\d+$|^#(?:[A-Z/0]+[!?]|#+)$|^-\d+$/i;

/** Hours for calling, such as (9am-5pm), which would be dialled with the number before them. */
const HOURS = /(?<=^|[ (]|m-|:\d\d-)(?:\d\d?-)?\d\d?(?::\d\d|(?:\.\d\d)?[ap]m\b)/gi;

/** A spreadsheet groups thousands so. Elsewhere a comma stands between two numbers. */
const GROUPED_BY_COMMAS = /^\+?\d{1,4}(?:,\d{2,4}){2,}$/;

const FEWEST_DIGITS = 3;
/** Beside a number this long, shorter ones are a room, a floor or the like. */
const LOCAL_DIGITS = 7;
/** E.164 allows 15, and 00 may come before them. */
const MOST_DIGITS = 17;

export const isDamagedPhone = (typed: string) => DAMAGED.test(typed);

/** A slash follows an area code, or stands between two numbers. */
function splitAtSlashes(run: string) {
  const complete = /^\(?(\+|00)/.test(run) ? 10 : LOCAL_DIGITS;
  const numbers: string[] = [];
  for (const part of run.split("/")) {
    const isOpen = numbers.length > 0 && parseDigits(numbers.at(-1)!).length < complete;
    numbers.push(isOpen ? `${numbers.pop()}/${part}` : part);
  }
  return numbers;
}

/** Each number in a text such as "020 7946 0123 (office) / 07700 900123", as it was written. */
export function findPhoneNumbers(typed: string) {
  const text = typed
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .trim()
    .replace(/[\t_]/g, " ")
    .replace(HOURS, ";")
    .replace(GROUPED_BY_COMMAS, (number) => number.replaceAll(",", " "));
  if (isDamagedPhone(text)) return [];
  const found = [...text.matchAll(NUMBER)]
    .flatMap(([, run = "", extension]) =>
      splitAtSlashes(run).map((number, index, { length }) => ({
        number: number.trim(),
        extension: index === length - 1 ? extension : undefined,
      })),
    )
    .filter(({ number }) => parseDigits(number).length >= FEWEST_DIGITS);
  const whole = found.filter(({ number }) => parseDigits(number).length >= LOCAL_DIGITS);
  return whole.length > 0 ? whole : found;
}

/** The ways to reach the first number in a text, if it has one. Its library is too heavy for a public page. */
export function phoneLinks(typed: string) {
  const [first] = findPhoneNumbers(typed);
  const digits = parseDigits(first?.number ?? "");
  if (!first || digits.length > MOST_DIGITS) return undefined;
  // A number with no country cannot be judged, so it is dialled as typed.
  const asTyped = first.number.includes("+") ? `+${digits}` : digits;
  const number = parsePhoneNumberFromString(asTyped)?.number ?? asTyped;
  return {
    dial: `tel:${number}${first.extension ? `;ext=${parseDigits(first.extension)}` : ""}`,
    whatsApp: `https://wa.me/${number.replace("+", "")}`,
  };
}
