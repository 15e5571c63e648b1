import { fold } from "@contract/fold";
import type { Row } from "@contract/row";
import {
  containsWord,
  foldSpelledOut,
  isLongNumber,
  toDigits,
  UNSPACED_SCRIPT,
  type SearchableRow,
  type Texts,
  type Word,
} from "./text";

type Range = [start: number, end: number];

/** How many characters of a line are shown before a match, and how many in all. */
const LEAD = 28;
const LINE_LENGTH = 160;

/** Respells a text, and gives the range in the original that each resulting character came from. */
function spelled(text: string, spell: (text: string) => string) {
  const origins: Range[] = [];
  let result = "";
  for (const { 0: character, index } of text.matchAll(/\P{M}\p{M}*/gu)) {
    result += spell(character);
    while (origins.length < result.length) origins.push([index, index + character.length]);
  }
  return { result, origins };
}

const isAscii = (text: string) => !/[^\0-\x7f]/.test(text);

function findRanges(text: string, forms: string[], spell: (text: string) => string) {
  const whole = forms.length > 0 ? spell(text) : "";
  const present = forms.filter((form) => whole.includes(form));
  if (present.length === 0) return [];
  const isUnitForUnit = whole.length === text.length && isAscii(text);
  const { result, origins } = isUnitForUnit ? { result: whole, origins: undefined } : spelled(text, spell);
  const ranges: Range[] = [];
  for (const form of present) {
    for (let at = result.indexOf(form); at >= 0; at = result.indexOf(form, at + form.length)) {
      const end = at + form.length;
      ranges.push(origins ? [origins[at]![0], origins[end - 1]![1]] : [at, end]);
    }
  }
  return ranges;
}

/** The ranges of the original text that match the search's words, sorted and merged. */
export function findHighlights(text: string, words: Word[], { isPhone = false } = {}) {
  const forms = words.flat();
  // A name that was typed as one word is shown as two.
  if (UNSPACED_SCRIPT.test(text)) {
    const parts = text.split(" ").map(fold);
    forms.push(...parts.filter((part) => part && forms.some((form) => form.includes(part))));
  }
  const ranges = [
    ...findRanges(text, forms, fold),
    ...(isAscii(text) ? [] : findRanges(text, forms, foldSpelledOut)),
    ...findRanges(text, isPhone ? forms : forms.filter(isLongNumber), toDigits),
  ].sort(([a], [b]) => a - b);

  const merged: Range[] = [];
  for (const [start, end] of ranges) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** The first line that contains one of the words, starting shortly before the match. */
export function findMatchingLine(text: string, words: Word[]) {
  for (const line of text.split("\n")) {
    const start = findHighlights(line, words)[0]?.[0];
    if (start === undefined) continue;
    const from = start <= LEAD ? 0 : Math.min(start, line.indexOf(" ", start - LEAD) + 1 || start);
    const shown = line.slice(from, from + LINE_LENGTH).replace(/\p{Surrogate}$/u, "");
    return `${from > 0 ? "…" : ""}${shown}${from + LINE_LENGTH < line.length ? "…" : ""}`;
  }
  return undefined;
}

/** Shows why a card was found. */
export const createHighlighter = (words: Word[], texts?: Texts) => ({
  findHighlights: (text: string, options?: { isPhone: boolean }) => findHighlights(text, words, options),
  /** The line of the conversation that has the words which the sender's details lack. */
  findLine(row: Row) {
    const missing = words.filter((word) => !containsWord((row as SearchableRow).searchable, word));
    const text = texts?.get(row.id);
    return text && findMatchingLine(text.written, missing.length > 0 ? missing : words);
  },
});

export type Highlighter = ReturnType<typeof createHighlighter>;
