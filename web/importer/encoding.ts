import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { latin1fromString, latin1toString } from "@exodus/bytes/single-byte.js";
import { chardet } from "jschardet";
import { MAX_IMPORT_BYTES } from "../../functions/src/contract/limits";

type Bytes = Uint8Array<ArrayBuffer>;

const EXCEL = "windows-1252";
/** What Excel saves on a Mac, and in Japan. */
const EXCEL_RIVALS = ["macintosh", "shift_jis"];

/** The detector's names, where the Encoding Standard has others. */
const LABELS: Record<string, string> = {
  ascii: "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  MacRoman: "macintosh",
  MacCyrillic: "x-mac-cyrillic",
  CP874: "windows-874",
  CP932: "shift_jis",
  CP949: "euc-kr",
};

/** The usual ones, by their names for people. They are offered besides whatever the detector suggests. */
const NAMES: Record<string, string> = {
  "utf-8": "UTF-8",
  [EXCEL]: "Windows-1252",
  macintosh: "Mac Roman",
  shift_jis: "Shift-JIS",
  ...Object.fromEntries([0, 1, 3, 4, 5, 6, 7].map((last) => [`windows-125${last}`, `Windows-125${last}`])),
  gb18030: "GB18030",
  big5: "Big5",
  "euc-kr": "EUC-KR",
};

/** How far ahead of another a score must be to count. */
const CLEAR_LEAD = 1.25;
/** Another alphabet scores a lone accent fairly well, and its own text many times better. */
const OTHER_ALPHABET_LEAD = 2.5;
const LATIN = /^windows-125[047]$/;
const SCORED_BYTES = 32_000;
const WORDS_TRIED_ALONE = 20;

export const nameEncoding = (label: string) => NAMES[label] ?? label.toUpperCase();

/** The standard label for any name of an encoding, if it can be decoded. */
export const toEncodingLabel = (name: string) =>
  normalizeEncoding(Object.keys(NAMES).find((label) => NAMES[label] === name) ?? LABELS[name] ?? name);

const rank = (bytes: Bytes) =>
  chardet
    .detectAll(bytes, { maxBytes: MAX_IMPORT_BYTES, preferSuperset: true, ignoreThreshold: true })
    .flatMap(({ encoding, confidence }) => {
      const label = encoding && toEncodingLabel(encoding);
      return label ? [{ label, confidence }] : [];
    });

/** The parts of a file that are not ASCII, with what surrounds them. Each character stands for one byte. */
function takeExcerpt(bytes: Bytes) {
  let excerpt = "";
  for (const [rest, start = ""] of latin1toString(bytes).matchAll(
    /[\x80-\xff](?<=(.{1,40})).{0,999}(?:(?<=[\x80-\xff]).){0,999}/g,
  )) {
    excerpt += `${start}${rest.slice(1)}\n`;
    if (excerpt.length > SCORED_BYTES) break;
  }
  return excerpt;
}

const toBytes = (pieces: string[] | null) => latin1fromString(` ${pieces?.join(" ") ?? ""} `);

// None may end inside a character of several bytes.
const PHRASES = /.{0,24}[\x80-\xff].{0,24}(?:(?<=[\x80-\xff]).)*/g;
const WORDS = /[A-z]{0,24}[\x80-\xff][@-\xff]*/g;
const SYLLABLES = /[^\n\x80-\xff]{0,3}(?:[\x80-\xff].?)+[^\n\x80-\xff]{0,2}/g;

const getScore = (ranking: ReturnType<typeof rank>, wanted: string) =>
  ranking.find(({ label }) => label === wanted)?.confidence ?? 0;

/**
 * The encodings that the detector suggests, the likeliest first. It scores only the start of what it is given, and
 * plain letters drown the few that matter, so it is given those with little around them.
 */
function guessEncodings(bytes: Bytes, excerpt: string) {
  // Stray NULs would pass for UTF-16, which has one in its very first character.
  const hasStrayNuls = bytes.indexOf(0) > 1;
  const file = hasStrayNuls ? bytes.filter(Boolean) : bytes;
  const [whole] = rank(file);
  if (!whole) return { labels: chardet.detect(file).encoding ? ["utf-8"] : [], isCertain: true };
  if (whole.label.startsWith("utf") || !excerpt) return { labels: [whole.label], isCertain: true };

  const [phrases, words] = [toBytes(excerpt.match(PHRASES)), excerpt.match(WORDS) ?? []];
  const ranking = rank(phrases);
  const labels = ranking.map(({ label }) => label);
  // One bad byte rules UTF-8 out for the whole file, but not for its other words.
  const verdicts = words.slice(0, WORDS_TRIED_ALONE).map((word) => rank(toBytes([word]))[0]?.label);
  if (verdicts.filter((label) => label === "utf-8").length >= verdicts.length / 2)
    return { labels: ["utf-8", ...labels], isCertain: false };

  const listRivals = (to: string) =>
    ranking.filter(({ label }) => legacyHookDecode(phrases, label) !== legacyHookDecode(phrases, to));
  const best = ranking[0]?.label ?? EXCEL;
  const needed = Math.max(chardet.MINIMUM_THRESHOLD, (listRivals(best)[0]?.confidence ?? 0) * CLEAR_LEAD);
  if (getScore(ranking, best) > needed) return { labels: [best, ...labels], isCertain: true };

  // On a few accents all scores are low and close. Excel's is then by far the likeliest, unless it is outscored.
  const closeUps = [toBytes(words), toBytes(excerpt.match(SYLLABLES))].map(rank);
  const preferred = EXCEL_RIVALS.filter((label) =>
    closeUps.every((each) => getScore(each, label) > getScore(each, EXCEL)),
  );
  const isOutscored = listRivals(EXCEL).some(
    ({ label, confidence }) =>
      confidence > getScore(ranking, EXCEL) * (LATIN.test(label) ? CLEAR_LEAD : OTHER_ALPHABET_LEAD),
  );
  if (isOutscored) return { labels: [best, ...preferred, ...labels], isCertain: false };
  return { labels: [...preferred, EXCEL, ...labels], isCertain: preferred.length === 0 };
}

export interface Encoding {
  label: string;
  /** If not, the user is asked. */
  isCertain: boolean;
  /** The likeliest first, each with a piece of the file as it would read. */
  choices: { label: string; sample: string }[];
}

const MAX_SUGGESTED = 4;

/** A file's text in the `chosen` encoding, or else in the detector's. Nothing if it is not text. */
export function decodeFile(bytes: Bytes, chosen?: string) {
  const marked = getBOMEncoding(bytes);
  const excerpt = takeExcerpt(bytes);
  const { labels, isCertain } = marked
    ? { labels: [marked], isCertain: true }
    : guessEncodings(bytes, excerpt);
  const label = marked ?? chosen ?? labels[0];
  if (!label) return undefined;

  const offered = marked ? labels : [...labels.slice(0, MAX_SUGGESTED), label, ...Object.keys(NAMES)];
  const sample = toBytes([...new Set(excerpt.match(WORDS))].slice(0, 3));
  const choices = [...new Set(offered)].map((each) => ({
    label: each,
    sample: marked ? "" : legacyHookDecode(sample, each).trim().slice(0, 30),
  }));
  const encoding: Encoding = { label, isCertain: isCertain || Boolean(chosen), choices };
  return { text: legacyHookDecode(bytes, label), encoding };
}
