import { LINK, splitWords } from "./own-words";

/** Most endings of most languages come after this many letters. */
const STEM_LENGTH = 5;

/** Links have signs of their own, and a site's name says nothing of the next one. */
const ADDRESS = /[\w.+-]{1,64}(?:@[\w-]{1,63})?\.[a-z]{2}[\w./-]*/g;

/** These count as words, under names that no language has. */
const MARKS: [RegExp, string][] = [
  [/\p{Sc}/gu, "xmoney"],
  [/%/g, "xpercent"],
  [/[?？؟]/g, "xquestion"],
  [/[!！]/g, "xshout"],
  [/[:：]/g, "xcolon"],
  [/\.(?=\s|$)|[。।\n]/g, "xstop"],
  [/\d+([.,]\d+)*/g, "xnumber"],
];

export const toPlainText = (subject: string, body: string) =>
  `${subject}\n${body}`.replace(LINK, " ").replace(ADDRESS, " ");

/** What is weighed of a plain text: its different words, their stems, and each two stems in a row. */
export function listTerms(text: string) {
  const words = splitWords(MARKS.reduce((marked, [mark, name]) => marked.replace(mark, ` ${name} `), text));
  const stems = words.map((word) => word.slice(0, STEM_LENGTH));
  const pairs = stems.map((stem, index) => `${stems[index - 1] ?? "xstop"} ${stem}`);
  return [...new Set([...words, ...stems, ...pairs])];
}
