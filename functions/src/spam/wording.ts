import { fold } from "../contract/fold";
import { LINK } from "./own-words";
import { arabic } from "./phrases/arabic";
import { chinese } from "./phrases/chinese";
import { dutch } from "./phrases/dutch";
import { english } from "./phrases/english";
import { french } from "./phrases/french";
import { german } from "./phrases/german";
import { hindi } from "./phrases/hindi";
import { italian } from "./phrases/italian";
import { japanese } from "./phrases/japanese";
import { korean } from "./phrases/korean";
import type { Phrasebook } from "./phrases/phrasebook";
import { polish } from "./phrases/polish";
import { portuguese } from "./phrases/portuguese";
import { russian } from "./phrases/russian";
import { spanish } from "./phrases/spanish";
import { turkish } from "./phrases/turkish";

export type PhraseKind = keyof Phrasebook;

/** Folded words with a space on each side. A sentence's end, a currency's sign and `%` are words too. */
function toSentences(text: string) {
  const words = fold(text.replace(LINK, " "))
    .replace(/[.!?](?=\s)|[。؟।]/g, " \0 ")
    .replace(/(?<=\d)[.,](?=\d)/g, "")
    .replace(/\p{Sc}/gu, " $ ")
    .replaceAll("%", " % ")
    .replace(/[^\p{L}\p{N}$%\0]+/gu, " ");
  return ` . ${words.trim().replaceAll("\0", ".")} . `;
}

const toPattern = (phrase: string) =>
  fold(phrase.replaceAll("…", "~"))
    .replace(/\((!)?/g, (_all, not) => (not ? "(?!" : "(?:"))
    .replace(/['-]/g, " ")
    .replaceAll(".", "\\.")
    .replaceAll("*", "[^ .]{0,20}")
    .replaceAll("#", "\\d{1,12}k?")
    .replaceAll("$", "\\$");

/** Every repetition is bounded, so a search takes time in proportion to the text. */
function compile(books: Phrasebook[], kind: PhraseKind, isByWord: boolean) {
  const phrases = books.flatMap((book) => book[kind].trim().split(/\s*[,\n]\s*/));
  const patterns = phrases.map(toPattern).join("|");
  if (!isByWord) return new RegExp(patterns.replaceAll("~", "[^.]{0,14}?"), "g");
  return new RegExp(` (?:${patterns.replaceAll("~ ", "(?:[^ .]{1,30} ){0,3}?")})(?= )`, "g");
}

/** A text is searched only for the languages whose script it has. Those that join their words are matched anywhere. */
const SCRIPTS = [
  {
    letter: /[a-z]/,
    books: [english, german, dutch, french, spanish, portuguese, italian, polish, turkish],
    isByWord: true,
  },
  { letter: /\p{sc=Cyrillic}/u, books: [russian], isByWord: true },
  { letter: /\p{sc=Devanagari}/u, books: [hindi], isByWord: true },
  { letter: /[\p{sc=Han}\p{sc=Hiragana}]/u, books: [chinese, japanese], isByWord: false },
  { letter: /\p{sc=Hangul}/u, books: [korean], isByWord: false },
  { letter: /\p{sc=Arabic}/u, books: [arabic], isByWord: false },
].map((script) => ({ ...script, compiled: new Map<PhraseKind, RegExp>() }));

/** Returns a function that lists the different phrases of a kind in this text. */
export function readWording(text: string) {
  const sentences = toSentences(text);
  const scripts = SCRIPTS.filter(({ letter }) => letter.test(sentences));
  return (kind: PhraseKind) => {
    const found = scripts.flatMap(({ books, isByWord, compiled }) => {
      if (!compiled.has(kind)) compiled.set(kind, compile(books, kind, isByWord));
      return sentences.match(compiled.get(kind)!) ?? [];
    });
    return [...new Set(found)];
  };
}

export type FindPhrases = ReturnType<typeof readWording>;
