/** Letters and marks that Unicode does not take apart, as someone without them on their keyboard types them. */
const PLAIN: Record<string, string> = {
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
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "gu");

const SPELLED_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", å: "aa", ø: "oe" };
const SPELLABLE = /[äöüåø]/gi;

const foldRun = (run: string) =>
  run
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(UNPLAIN, (letter) => PLAIN[letter] ?? letter);

/** Without case or accents. Most text is ASCII, which is spared the slow part. */
export const fold = (text: string) => text.replace(/[^\0-\x7f]+/g, foldRun).toLowerCase();

/** Müller as mueller. */
export const foldSpelledOut = (text: string) =>
  fold(text.replace(SPELLABLE, (letter) => SPELLED_OUT[letter.toLowerCase()] ?? letter));

export const digitsOf = (text: string) => fold(text).replace(/\D/g, "");

/** Folded, and after it the second spelling of each word that has one. */
export function foldForFinding(text: string) {
  if (text.search(SPELLABLE) < 0) return fold(text);
  const spellable = text.split(/\s+/).filter((word) => word.search(SPELLABLE) >= 0);
  return [fold(text), ...spellable.map(foldSpelledOut)].join("\n");
}
