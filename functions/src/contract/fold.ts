import { toLatinDigits } from "./digits";

/** Characters that Unicode does not decompose, as someone types them who lacks them on their keyboard. */
const ASCII_EQUIVALENTS: Record<string, string> = {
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
  "‒": "-",
  "—": "-",
  "−": "-",
};
const HAS_ASCII_EQUIVALENT = new RegExp(`[${Object.keys(ASCII_EQUIVALENTS).join("")}]`, "gu");

const foldRun = (run: string) =>
  toLatinDigits(run)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(HAS_ASCII_EQUIVALENT, (letter) => ASCII_EQUIVALENTS[letter] ?? letter);

/** Removes case and accents. Most text is ASCII, which skips the slow part. */
export const fold = (text: string) => text.replace(/[^\0-\x7f]+/g, foldRun).toLowerCase();
