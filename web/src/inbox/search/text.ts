import type { Row } from "@contract/row";

/** Characters that Unicode does not decompose, as someone types them who lacks them on their keyboard. */
const ASCII_EQUIVALENTS: Record<string, string> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ς: "σ",
  "’": "'",
  "‘": "'",
  ʼ: "'",
  "‐": "-",
  "–": "-",
};
const HAS_ASCII_EQUIVALENT = new RegExp(`[${Object.keys(ASCII_EQUIVALENTS).join("")}]`, "gu");

const SPELLED_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", å: "aa", ø: "oe" };
const SPELLABLE = /[äöüåø]/gi;

const foldRun = (run: string) =>
  run
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(HAS_ASCII_EQUIVALENT, (letter) => ASCII_EQUIVALENTS[letter] ?? letter);

/** Removes case and accents. Most text is ASCII, which skips the slow part. */
export const fold = (text: string) => text.replace(/[^\0-\x7f]+/g, foldRun).toLowerCase();

/** Müller as mueller. */
export const foldSpelledOut = (text: string) =>
  fold(text.replace(SPELLABLE, (letter) => SPELLED_OUT[letter.toLowerCase()] ?? letter));

export const toDigits = (text: string) => fold(text).replace(/\D/g, "");

/** The folded text, followed by the second spelling of each word that has one. */
function toSearchable(text: string) {
  if (text.search(SPELLABLE) < 0) return fold(text);
  const spellable = text.split(/\s+/).filter((word) => word.search(SPELLABLE) >= 0);
  return [fold(text), ...spellable.map(foldSpelledOut)].join("\n");
}

const NUMBER = /^[+(]*\d[\d\s()./-]*$/;

/** The length of a country's calling code follows from its first digits (E.164). */
const CALLING_CODE = /^(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/;

/** With `+` or `00`, or as North Americans write it. */
const INTERNATIONAL = /^\(?(?:\+|00)|^1(?:\D*\d){10}$/;

/** Shorter runs of digits match by chance across the gaps between numbers. */
const FEWEST_DIGITS = 7;

/** The digits of a text that is a number, however it is punctuated. Otherwise "". */
const digitsIfNumber = (folded: string) => (NUMBER.test(folded) ? toDigits(folded) : "");

export const isLongNumber = (form: string) => form.length >= FEWEST_DIGITS && /^\d+$/.test(form);

/** A phone number without its country code and leading zero, since the search or the message may lack them. */
function toNationalNumber(folded: string) {
  const digits = digitsIfNumber(folded).replace(/^0+/, "");
  const isInternational = INTERNATIONAL.test(folded);
  const national = isInternational ? digits.replace(CALLING_CODE, "").replace(/^0/, "") : digits;
  return national.length >= (isInternational ? FEWEST_DIGITS : 9) ? national : undefined;
}

/** Matches these digits in running text, with any punctuation between them. */
const punctuated = (digits: string) => new RegExp([...digits].join("[ ()./-]{0,3}"));

/** A row, with its sender's details in every spelling that a search may use. */
export interface SearchableRow extends Row {
  searchable: string;
}

/** Scripts that put no space between the parts of a name. */
export const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** At least half of a reference. References have no vowels, so no ordinary word looks like this. */
const PART_OF_REFERENCE = /^[^aeiou\W_]{4}(-[^aeiou\W_]{0,4})?$/;

export function toSearchableDetails({ firstName, lastName, email, phone, company, formerDetails }: Row) {
  const details = [firstName, lastName, email, company, formerDetails];
  if (phone) details.push(phone, toDigits(phone));
  if (UNSPACED_SCRIPT.test(lastName)) details.push(lastName + firstName, firstName + lastName);
  return toSearchable(details.join("\n"));
}

/** The spellings of one word of a search. Any of them may match. */
export type Word = string[];

function listSpellings(word: string): Word {
  const folded = fold(word);
  return [...new Set([folded, foldSpelledOut(word), digitsIfNumber(folded)])].filter(Boolean);
}

export function parseSearch(search: string): Word[] {
  const whole = fold(search).trim();
  const number = toNationalNumber(whole);
  if (number) return [[whole, number]];
  return search
    .normalize()
    .split(/\s+/)
    .map(listSpellings)
    .filter((forms) => forms.length > 0);
}

export function containsWord(folded: string, word: Word) {
  for (const form of word) if (folded.includes(form)) return true;
  return false;
}

/** A conversation's text, as written and as searched. */
export interface Text {
  written: string;
  searchable: string;
}

export const toSearchableText = (written: string): Text => ({ written, searchable: toSearchable(written) });

export type Texts = Pick<ReadonlyMap<string, Text>, "get">;

/** Every word must occur in the name, address, phone, company or reference or, given `texts`, in the conversation. */
export function createSearchMatcher(search: string, texts?: Texts) {
  const tests = parseSearch(search).map((word) => {
    const part = word.find((form) => PART_OF_REFERENCE.test(form))?.toUpperCase();
    const number = word.filter(isLongNumber).map(punctuated).at(-1);
    const isInText = (text = "") => containsWord(text, word) || Boolean(number?.test(text));
    return (row: SearchableRow) =>
      containsWord(row.searchable, word) ||
      (part !== undefined && row.reference.includes(part)) ||
      (texts !== undefined && isInText(texts.get(row.id)?.searchable));
  });
  return (row: SearchableRow) => tests.every((test) => test(row));
}

/** The references in a search: the whole search however it is punctuated, or any among other words. */
export function findReferences(search: string) {
  const folded = fold(search).toUpperCase();
  const whole = /^(.{4})(.{4})$/.exec(folded.replace(/[^\p{L}\p{N}]/gu, ""));
  return whole ? [`${whole[1]}-${whole[2]}`] : [...(folded.match(/\b[A-Z\d]{4}-[A-Z\d]{4}\b/g) ?? [])];
}

/** Matches as the inbox's search does, for a short list such as the saved replies. */
export const matchesText = (search: string, text: string) =>
  parseSearch(search).every((word) => containsWord(toSearchable(text), word));
