import { listLinkables, splitSentences, toLetters } from "./letters";
import { readLines, type Line } from "./lines";

/** An enquiry, a mail, a reply or a receipt. */
export interface Source {
  text: string;
  isOurs: boolean;
}

/** Shorter than any wrapped line, and long enough to tell most sentences apart. */
const KEY_LENGTH = 24;

/** Of the sentences that begin alike. It keeps the work in proportion to the mail. */
const MAX_CANDIDATES = 16;

const toKey = (letters: string) => letters.slice(0, KEY_LENGTH);

/** The letters of all that a conversation holds, end to end. A position is an offset into them. */
export class KnownText {
  readonly letters: string;
  readonly links = new Set<string>();
  /** The positions at which a sentence or a line begins or ends. */
  readonly breaks = new Set<number>();
  /** Each source by its first position, in order. */
  readonly sources = new Map<number, Source>();
  readonly #sentences = new Map<string, number[]>();

  constructor(sources: Source[]) {
    let letters = "";
    for (const source of sources) {
      this.sources.set(letters.length, source);
      for (const { words, links } of readLines(source.text)) {
        for (const link of [...links, ...listLinkables(words)]) this.links.add(link);
        for (const sentence of splitSentences(words).map(toLetters)) {
          this.#addSentence(sentence, letters.length);
          letters += sentence;
        }
      }
      // No line has this among its letters, so no match runs from one source into the next.
      letters += "\n";
    }
    this.letters = letters;
  }

  #addSentence(sentence: string, position: number) {
    if (!sentence) return;
    this.breaks.add(position).add(position + sentence.length);
    const alike = this.#sentences.get(toKey(sentence)) ?? [];
    if (alike.length < MAX_CANDIDATES) this.#sentences.set(toKey(sentence), [...alike, position]);
  }

  /** The positions at which a quote that begins with this line might begin. */
  listCandidates({ words }: Line) {
    const first = splitSentences(words).map(toLetters).find(Boolean) ?? "";
    return [...(this.#sentences.get(toKey(first)) ?? []), ...this.sources.keys()];
  }

  hasLineAt({ letters, links }: Line, position: number) {
    return (
      letters !== "" &&
      this.letters.startsWith(letters, position) &&
      links.every((link) => this.links.has(link))
    );
  }

  /** Whether `later` lies further on in the same source. */
  isFurtherOn(position: number, later: number) {
    return later > position && ![...this.sources.keys()].some((start) => start > position && start <= later);
  }
}
