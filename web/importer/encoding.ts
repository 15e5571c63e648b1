import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { latin1fromString, latin1toString } from "@exodus/bytes/single-byte.js";
import { chardet } from "jschardet";
import { MAX_IMPORT_BYTES } from "../../functions/src/contract/limits";

type Bytes = Uint8Array<ArrayBuffer>;

const EXCEL = "windows-1252";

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

const EXCERPT_BYTES = 32_000;

/** The detector scores only the start of what it is given, and plain letters drown the few that tell. */
function takeExcerpt(bytes: Bytes) {
  let excerpt = " ";
  // Each character stands for one byte. No byte of a longer character is a comma, a semicolon or a line break.
  for (const [cell] of latin1toString(bytes).matchAll(/[^,;\0\t\r\n]+/g)) {
    if (/[\x80-\xff]/.test(cell)) excerpt += `${cell.slice(0, EXCERPT_BYTES)} `;
    if (excerpt.length > EXCERPT_BYTES) break;
  }
  return excerpt;
}

/** What another encoding looks like when it is read as Windows-1252. */
const GARBLED = [
  // A letter or sign that Western European text hardly has.
  /[^\0-\x7f\xa0À-ÏÑ-ÖØ-Üß-ïñ-üœ€£©®™°½×§«»„“”‘’´–—…•¡¿ºª]/,
  // One where it never stands, such as a capital inside a word.
  /\p{Ll}[À-Þ]|[À-Þ]\d|Õ(?!E)|[£ìù]\p{L}|ø[áí]|\p{L}[€©®™°½§«»„“”¡¿ºª•]\p{L}/u,
  // A run of them.
  /[À-ÿ]{3}|[^\0-\x7f]{4}/,
];

/** The encodings that the detector suggests, the likeliest first, and whether to take that one unasked. */
function suggestEncodings(bytes: Bytes, excerpt: Bytes) {
  // Stray NULs would pass for UTF-16, which has one in its very first character.
  const file = bytes.indexOf(0) > 1 ? bytes.filter(Boolean) : bytes;
  const [whole] = rank(file);
  if (!whole) return { labels: chardet.detect(file).encoding ? ["utf-8"] : [], isCertain: true };
  if (whole.label.startsWith("utf")) return { labels: [whole.label], isCertain: true };

  const ranking = rank(excerpt);
  const labels = [...ranking, whole].map(({ label }) => label);
  const read = (label: string) => legacyHookDecode(excerpt, label);
  // The detector is never sure of a few accents, and Excel's usual file must need no question.
  if (!GARBLED.some((sign) => sign.test(read(EXCEL)))) return { labels: [EXCEL, ...labels], isCertain: true };
  // For the detector, one bad byte rules UTF-8 out.
  const asUtf8 = read("utf-8").replace(/[\0-\x7f]/g, "");
  if (asUtf8.replaceAll("\ufffd", "").length * 2 >= asUtf8.length)
    return { labels: ["utf-8", ...labels], isCertain: false };
  const best = ranking[0]?.confidence ?? 0;
  const isExcelAlone = ranking.every(
    ({ label, confidence }) => confidence < best || read(label) === read(EXCEL),
  );
  return { labels, isCertain: best >= chardet.MINIMUM_THRESHOLD || isExcelAlone };
}

export interface Encoding {
  label: string;
  /** If not, the user is asked. */
  isCertain: boolean;
  /** The likeliest first, each with a piece of the file as it would read. */
  choices: { label: string; sample: string }[];
}

const MAX_SUGGESTED = 2;
const ACCENTED_WORD = /[A-z]{0,24}[\x80-\xff][@-\xff]*/g;

/** A file's text in the `chosen` encoding, or else in the detector's. Nothing if it is not text. */
export function decodeFile(bytes: Bytes, chosen?: string) {
  const marked = getBOMEncoding(bytes);
  const excerpt = takeExcerpt(bytes);
  const { labels, isCertain } = marked
    ? { labels: [marked], isCertain: true }
    : suggestEncodings(bytes, latin1fromString(excerpt));
  const label = marked ?? chosen ?? labels[0];
  if (!label) return undefined;

  const offered = marked ? labels : [...labels.slice(0, MAX_SUGGESTED), label, ...Object.keys(NAMES)];
  const sample = latin1fromString([...new Set(excerpt.match(ACCENTED_WORD))].slice(0, 3).join(" "));
  const choices = [...new Set(offered)].map((each) => ({
    label: each,
    sample: marked ? "" : legacyHookDecode(sample, each).trim().slice(0, 30),
  }));
  const encoding: Encoding = { label, isCertain: isCertain || Boolean(chosen), choices };
  return { text: legacyHookDecode(bytes, label), encoding };
}
