import type { Row } from "@contract/row";
import { digitsOf, fold, foldForFinding, foldSpelledOut } from "./fold";
import { digitsIfNumber, isLongNumber, nationalNumberOf, punctuated } from "./numbers";

/** A row, with its sender's details in every form that finds them. */
export interface ListedRow extends Row {
  findable: string;
}

/** Scripts that put no space between the parts of a name. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** Half of one or more. References have no vowels, so no ordinary word looks like this. */
const PART_OF_REFERENCE = /^[^aeiou\W_]{4}(-[^aeiou\W_]{0,4})?$/;

export function findableOf({ firstName, lastName, email, phone, company, formerDetails }: Row) {
  const details = [firstName, lastName, email, company, formerDetails];
  if (phone) details.push(phone, digitsOf(phone));
  if (UNSPACED.test(lastName)) details.push(lastName + firstName, firstName + lastName);
  return foldForFinding(details.join("\n"));
}

/** One word of a search, in the forms of which any will do. */
export type Word = string[];

function formsOf(word: string): Word {
  const folded = fold(word);
  return [...new Set([folded, foldSpelledOut(word), digitsIfNumber(folded)])].filter(Boolean);
}

export function wordsOf(search: string): Word[] {
  const whole = fold(search).trim();
  const number = nationalNumberOf(whole);
  if (number) return [[whole, number]];
  return search
    .normalize()
    .split(/\s+/)
    .map(formsOf)
    .filter((forms) => forms.length > 0);
}

export function isIn(folded: string, word: Word) {
  for (const form of word) if (folded.includes(form)) return true;
  return false;
}

/** A conversation's words as they were written, and as they are searched. */
export interface Text {
  written: string;
  findable: string;
}

export const toText = (written: string): Text => ({ written, findable: foldForFinding(written) });

export type Texts = Pick<ReadonlyMap<string, Text>, "get">;

/** Every word must occur in the name, address, phone, company or reference or, given `texts`, in the conversation. */
export function matcherFor(search: string, texts?: Texts) {
  const tests = wordsOf(search).map((word) => {
    const part = word.find((form) => PART_OF_REFERENCE.test(form))?.toUpperCase();
    const number = word.filter(isLongNumber).map(punctuated).at(-1);
    const isInText = (text = "") => isIn(text, word) || Boolean(number?.test(text));
    return (row: ListedRow) =>
      isIn(row.findable, word) ||
      (part !== undefined && row.reference.includes(part)) ||
      (texts !== undefined && isInText(texts.get(row.id)?.findable));
  });
  return (row: ListedRow) => tests.every((test) => test(row));
}

/** The references that a search may hold: as the whole of it however written, or among a subject's other words. */
export function referencesIn(search: string) {
  const folded = fold(search).toUpperCase();
  const whole = /^(.{4})(.{4})$/.exec(folded.replace(/[^\p{L}\p{N}]/gu, ""));
  return whole ? [`${whole[1]}-${whole[2]}`] : [...(folded.match(/\b[A-Z\d]{4}-[A-Z\d]{4}\b/g) ?? [])];
}
