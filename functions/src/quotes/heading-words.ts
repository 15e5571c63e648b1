import { getDateWords, JOINING_WORDS, MESSAGE, WROTE } from "./vocabulary";

/** What a heading may say of a conversation's mails. */
export interface Envelopes {
  /** Names and addresses. */
  people: string[];
  /** Subjects and the names of files. */
  subjects: string[];
}

type Kind = "address" | "knownAddress" | "knownName" | "number" | "wrote" | "message" | "usual" | "new";

export interface Word {
  text: string;
  kind: Kind;
}

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");

/** An address, a number, a run of a script without spaces, a word, or an emoji. */
const WORD = new RegExp(
  String.raw`(?<![\w.+=-])[\w.+=-]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+|\p{Nd}+|(?:(?!\p{P})[${UNSPACED}])+|(?:(?![${UNSPACED}])[\p{L}\p{M}])+|[\p{Sc}\p{Extended_Pictographic}]`,
  "gu",
);

/** No word of the vocabulary in a script without spaces is longer. */
const LONGEST_UNSPACED = 16;

const splitWords = (text: string) => text.normalize("NFKC").match(WORD) ?? [];

const toWordSet = (texts: string[]) => new Set(texts.flatMap(splitWords).map((word) => word.toLowerCase()));

/** Says of each word in a heading what it is. */
export class HeadingWords {
  readonly #people: Set<string>;
  readonly #subjects: Set<string>;

  constructor({ people, subjects }: Envelopes) {
    this.#people = toWordSet(people);
    this.#subjects = toWordSet(subjects);
  }

  #classify(text: string): Kind {
    const word = text.toLowerCase();
    if (word.includes("@")) return this.#people.has(word) ? "knownAddress" : "address";
    if (/^\p{Nd}/u.test(word)) return "number";
    if (WROTE.has(word)) return "wrote";
    if (this.#people.has(word)) return "knownName";
    if (MESSAGE.has(word)) return "message";
    return JOINING_WORDS.has(word) || getDateWords().has(word) ? "usual" : "new";
  }

  /** Takes the longest word that is known each time. What begins with none is one new word. */
  #splitUnspaced(run: string): Word[] {
    for (let length = Math.min(run.length, LONGEST_UNSPACED); length > 0; length--) {
      const word = { text: run.slice(0, length), kind: this.#classify(run.slice(0, length)) };
      if (word.kind !== "new") return [word, ...this.#splitUnspaced(run.slice(length))];
    }
    return run ? [{ text: run, kind: "new" }] : [];
  }

  read(text: string) {
    return splitWords(text).flatMap((word): Word[] =>
      IS_UNSPACED.test(word) ? this.#splitUnspaced(word) : [{ text: word, kind: this.#classify(word) }],
    );
  }

  isKnownSubject(text: string) {
    const words = splitWords(text);
    return words.length > 0 && words.every((word) => this.#subjects.has(word.toLowerCase()));
  }
}

export const hasKind = (words: Word[], ...kinds: Kind[]) => words.some(({ kind }) => kinds.includes(kind));

export const listNew = (words: Word[]) => words.filter(({ kind }) => kind === "new");

export const isCapitalised = ({ text }: Word) => /^\p{Lu}/u.test(text);

export const hasTime = (text: string) => /(?<!\p{Nd})\p{Nd}{1,2}[:.h時시] ?\p{Nd}{2}(?!\p{Nd})/u.test(text);

/** Thai years are in the 2500s. */
export const hasYear = (text: string) =>
  /(?<![\p{Nd}a-z])(?:(?:19|20|25)\d\d|[^\P{Nd}\d]{4})(?![\p{Nd}a-z@])|\d[./-]\d\d?[./-]\d\d/u.test(text);
