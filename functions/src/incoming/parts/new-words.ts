/** Scripts that leave no space between words are compared letter by letter, since a line may break anywhere. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`, "gv");

/** What a mail program puts in its plain version for a picture or a link. */
const STAND_IN = /\[(cid:|image:)[^\]]{0,300}\]|<[^\s<>]{1,2000}>|\b(https?:\/\/|mailto:)\S+/g;

const NUMBERING = /^[>\s]{0,40}(\d{1,3}[.)]|[a-z][.)]|[ivx]{1,4}\.|o)\s/;

const listWords = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toLowerCase()
    .match(WORD) ?? [];

const countLines = (text: string) => text.split("\n").filter((line) => /[^>\s]/.test(line)).length;

/** Whether a text leaves out none of another's words, and runs none of its lines together. */
export function isAsComplete(text: string, other: string) {
  const known = new Set(listWords(text));
  return countLines(text) >= countLines(other) && listWords(other).every((word) => known.has(word));
}

const joinLetters = (text: string) => listWords(text.replace(STAND_IN, " ")).join("");

/** Samsung's plain version runs lines together, and Gmail's the cells of a table. That makes no new words. */
export const hasSameLetters = (text: string, other: string) => joinLetters(text) === joinLetters(other);

/** The paragraphs of one version of a mail that have a word which the `known` version lacks. */
export function findNewParagraphs(text: string, known: string) {
  const knownWords = new Set(listWords(known));
  const isNew = (line: string) =>
    listWords(line.replace(NUMBERING, "").replace(STAND_IN, " ")).some((word) => !knownWords.has(word));
  const paragraphs = text.split(/\n[> \t]{0,40}\n/);
  return paragraphs
    .filter((paragraph) => paragraph.split("\n").some(isNew))
    .map((paragraph) => paragraph.trim())
    .join("\n\n");
}
