import { splitOffLinks, toLetters } from "./letters";

export interface Line {
  start: number;
  end: number;
  /** How many `>` stand before it. */
  depth: number;
  /** As written, less those marks. */
  text: string;
  /** Less the targets of its links too. */
  words: string;
  letters: string;
  links: string[];
  followsGap: boolean;
}

/** Blank, a rule or a bullet. Other punctuation, such as a lone question mark, may be an answer. */
const DECORATION = /^[\s\p{Cf}\p{Pd}_=*~|·•\ufffc]*$/u;

/** The lines that say something. A link that stands alone on a line does so unless it is known. */
export function readLines(whole: string, isKnownLink: (link: string) => boolean = () => false) {
  const lines: Line[] = [];
  let followsGap = false;
  for (const { 0: line, 1: marks = "", index: start } of whole.matchAll(/^([^\S\n]*>[> \t\u00a0]*)?.*/gm)) {
    const text = line.slice(marks.length).trim();
    const { words, links } = splitOffLinks(text);
    const letters = toLetters(words);
    const depth = marks.split(">").length - 1;
    const isEmpty = !letters && (depth > 0 || DECORATION.test(words)) && links.every(isKnownLink);
    if (!isEmpty)
      lines.push({ start, end: start + line.length, depth, text, words, letters, links, followsGap });
    followsGap = isEmpty;
  }
  return lines;
}

/** A shorter line was ended by its writer. */
const WRAPPED_LENGTH = 40;

/** Whether a mail program may have wrapped this line onto the next. */
export const runsOn = ({ text }: Line) => text.length >= WRAPPED_LENGTH || /(<|mailto:)$/.test(text);
