import { findHeaderBlock, splitField } from "./header-block";
import {
  hasKind,
  hasTime,
  hasYear,
  isCapitalised,
  listNew,
  type HeadingWords,
  type Word,
} from "./heading-words";
import { runsOn, type Line } from "./lines";
import { MESSAGE, PEOPLE_LABELS, WROTE } from "./vocabulary";

const MAX_HEADING_LENGTH = 300;
const MAX_WRAPPED_LINES = 3;
const MAX_NAME_WORDS = 4;

/** Of a language that the vocabulary lacks. */
const MAX_FOREIGN_WORDS = 3;

const TIME_ZONE = /(?<=\d ?(?:[AP]M )?\(?)[A-Z]{1,3}T\b/g;

const endsWithColon = (text: string) => /[:：][\s*\p{Cf}]*$/u.test(text);

const isBetweenDashes = (text: string) => /^[-_=—]{2}.*[-_=—]{2}$/.test(text);

/** Whether the new words are together where the sender's name stands: before the address, or beside "wrote". */
function isSenderName(words: Word[]) {
  const name = listNew(words);
  const [first, last] = [words.indexOf(name[0]!), words.indexOf(name.at(-1)!)];
  if (last - first >= MAX_NAME_WORDS || hasKind(words.slice(first, last), "number")) return false;
  // The sender has been named already.
  if (hasKind(words, "knownName") && hasKind(words, "knownAddress")) return false;
  const next = words.slice(last + 1, last + 3);
  if (hasKind(next.slice(0, 1), "address", "knownAddress")) {
    const isNickname = name.length === 1 && hasKind(words, "wrote");
    return first > 0 ? isNickname || !/^\p{Ll}/u.test(name[0]!.text) : name.every(isCapitalised);
  }
  return name.every(isCapitalised) && first > 0 && hasKind([...next, words[first - 1]!], "wrote", "address");
}

/** As in "On 2 March 2026 at 9:00, Sam <sam@example.com> wrote:". */
function isAttribution(line: string, vocabulary: HeadingWords) {
  if (line.length > MAX_HEADING_LENGTH || /[?!？！]/.test(line)) return false;
  // In Portuguese this is "on". Anywhere else "No" is the writer's.
  const words = vocabulary.read(line.replace(TIME_ZONE, "").replace(/^no dia/i, ""));
  const hasAddress = hasKind(words, "address", "knownAddress");
  const hasDate = hasYear(line) || hasTime(line);
  const newCount = listNew(words).length;
  const isEnded = endsWithColon(line) || isBetweenDashes(line) || hasKind(words.slice(-1), "wrote");

  if (hasKind(words, "wrote") && isEnded) {
    const namesParty = hasKind(words, "knownName", "knownAddress") || /\byou\b/i.test(line);
    if (!hasDate) return namesParty && !hasKind(words, "new", "number", "address");
    if (newCount === 0) return namesParty || hasAddress;
    return (hasAddress || (hasYear(line) && hasTime(line))) && isSenderName(words);
  }
  if (!hasAddress || !(isEnded || /@[^\s<>]+ ?>$/.test(line))) return false;
  if (newCount === 0) return hasDate || (isEnded && hasKind(words, "message"));
  if (hasYear(line) && hasKind(words.slice(0, 2), "number", "usual") && isSenderName(words)) return true;
  const hasKnownSender = hasKind(words, "knownName") && hasKind(words, "knownAddress") && line.includes("<");
  return hasKnownSender && isEnded && hasYear(line) && hasTime(line) && newCount <= MAX_FOREIGN_WORDS;
}

/** It takes in the lines above only until it has its date, and only those that are long enough to have been wrapped. */
function findAttribution(lines: Line[], below: number, vocabulary: HeadingWords) {
  let top: number | undefined;
  let text = "";
  for (let index = below - 1; index >= Math.max(0, below - MAX_WRAPPED_LINES); index--) {
    const line = lines[index]!;
    if (text && (lines[index + 1]!.followsGap || endsWithColon(line.text))) break;
    const isWrapped = !text || runsOn(line) || /^<\S+@/.test(text);
    text = `${line.words} ${text}`.trim();
    if (isWrapped && isAttribution(text, vocabulary)) top = index;
    if (top !== undefined && hasYear(text)) break;
  }
  return top;
}

/** As in "-----Original Message-----" and "Begin forwarded message:". */
function isDivider({ text }: Line, vocabulary: HeadingWords) {
  if (text.length > MAX_HEADING_LENGTH || !(isBetweenDashes(text) || endsWithColon(text))) return false;
  const words = vocabulary.read(text);
  const isNamed = hasKind(words, "message", "wrote") || /^-+ ?original ?-+$/i.test(text);
  return isNamed && !hasKind(words, "new", "number", "address");
}

/** The first line of the heading that ends just above `below`, if there is one. */
export function findHeading(lines: Line[], below: number, vocabulary: HeadingWords) {
  const top = findHeaderBlock(lines, below, vocabulary) ?? findAttribution(lines, below, vocabulary);
  const above = lines[(top ?? below) - 1];
  const isDivided =
    above && (top !== undefined || isBetweenDashes(above.text)) && isDivider(above, vocabulary);
  return isDivided ? (top ?? below) - 1 : top;
}

/** A mail filter's warning stands between a heading and its quote. Gives the heading's first line, and the warning's. */
export function findHeadingAboveWarning(lines: Line[], below: number, vocabulary: HeadingWords) {
  if (!lines[below]!.followsGap) return undefined;
  const earliest = Math.max(0, below - MAX_WRAPPED_LINES);
  const next = earliest + lines.slice(earliest, below).findLastIndex(({ followsGap }) => followsGap);
  const first = next >= earliest && runsOn(lines[next]!) ? findHeading(lines, next, vocabulary) : undefined;
  return first === undefined ? undefined : { first, next };
}

const hasWord = (text: string, words: Set<string>) =>
  (text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []).some((word) => words.has(word));

/** A loose test, for where a wrong yes costs nothing: whether someone else's words may begin at this line. */
export function mayIntroduceOthers(lines: Line[], index: number) {
  const { text, depth } = lines[index]!;
  if (depth > 0) return true;
  if (text.length > MAX_HEADING_LENGTH) return false;
  if (isBetweenDashes(text) && (hasWord(text, MESSAGE) || hasWord(text, WROTE))) return true;
  if (endsWithColon(text) && hasWord(text, WROTE)) return true;
  if ((hasYear(text) && /<$|@.*[>:]$|<\S+@/.test(text)) || /\bforwarded message\b/i.test(text)) return true;

  const first = splitField(text);
  if (!first) return false;
  const fields = lines.slice(index + 1, index + 5).flatMap((line) => splitField(line.text) ?? []);
  const isHeader =
    PEOPLE_LABELS.has(first.label) || (text.includes("@") && fields.some(({ value }) => hasTime(value)));
  return isHeader && fields.length >= (text.includes("@") ? 1 : 2);
}
