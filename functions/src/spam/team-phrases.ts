import { isUnspaced, splitWords } from "./own-words";

/** Those that the text has, however either is spaced. A phrase begins and ends with a word, so "SEO" is not in "Seoul". */
export function findTeamPhrases(text: string, phrases: string[]) {
  if (phrases.length === 0) return [];
  const words = splitWords(text);
  const joined = words.join("");
  let end = 0;
  const edges = new Set([0, ...words.map((word) => (end += word.length))]);

  function isInText(letters: string) {
    for (let at = joined.indexOf(letters); at >= 0; at = joined.indexOf(letters, at + 1))
      if (edges.has(at) && edges.has(at + letters.length)) return true;
    return false;
  }

  // Two spellings of one phrase count once.
  const byLetters = new Map(phrases.map((phrase) => [splitWords(phrase).join(""), phrase]));
  return [...byLetters].flatMap(([letters, phrase]) => (letters && isInText(letters) ? phrase : []));
}

/** Where there are no spaces, a word has up to three characters. */
export function isOneWord(phrase: string) {
  const words = splitWords(phrase);
  return words.length <= (words.every(isUnspaced) ? 3 : 1);
}
