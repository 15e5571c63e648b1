import type { Folding } from "../contract/mail";
import { findHeading, findHeadingAboveWarning, mayIntroduceOthers } from "./heading";
import { HeadingWords, type Envelopes } from "./heading-words";
import { KnownText, type Source } from "./known-text";
import { readLines, runsOn, type Line } from "./lines";

/** What a conversation held when a mail came. */
export interface Known extends Envelopes {
  sources: Source[];
}

/** With fewer letters, a line may repeat earlier words by chance. */
const TELLING_LENGTH = 20;

/** This much of a mail of ours is a quote even with no marks and no heading. The writer's own words may be sent again. */
const UNMISTAKABLE_LENGTH = 40;

/** Lines that matched and were not folded are tried again, if they are no more than a long signature has. */
const MAX_LINES_REREAD = 20;

/** They are stored with the mail. Any further ones show. */
const MAX_INNER_QUOTES = 100;

/** Lines that repeat whole sentences of one source, without a break. */
interface Run {
  /** Its first line, and the line after its last. */
  first: number;
  next: number;
  /** Its positions in the known text. */
  from: number;
  to: number;
  /** The first line that does not match. Those from `next` up to it end within a sentence. */
  stop: number;
}

function followRun(lines: Line[], first: number, from: number, known: KnownText) {
  const run: Run = { first, next: first, from, to: from, stop: first };
  for (let position = from; run.stop < lines.length; run.stop++) {
    const line = lines[run.stop]!;
    // Some programs wrap a marked line and leave its end unmarked. That counts only if the quote goes on after it.
    const lacksMark = line.depth === 0 && lines[first]!.depth > 0;
    if (lacksMark && (line.followsGap || !runsOn(lines[run.stop - 1]!))) break;
    if (!known.hasLineAt(line, position)) break;
    position += line.letters.length;
    if (!lacksMark && known.breaks.has(position)) Object.assign(run, { next: run.stop + 1, to: position });
  }
  return run;
}

/** Whether known words with no heading above them are quoted, rather than said again by the writer. */
function isQuoted(run: Run, previous: Run | undefined, lines: Line[], known: KnownText) {
  const { depth } = lines[run.first]!;
  const length = run.to - run.from;
  const goesOn = run.from === previous?.to;
  const skipsAhead =
    previous !== undefined && known.isFurtherOn(previous.to, run.from) && length >= TELLING_LENGTH;

  if (depth > 0) {
    const depthAbove = lines[run.first - 1]?.depth ?? 0;
    if (goesOn || depthAbove === 0) return true;
    // A line that is known from elsewhere, in the midst of a quote, has been changed.
    return previous?.next === run.first && depthAbove === depth ? skipsAhead : length >= TELLING_LENGTH;
  }
  if (known.sources.get(run.from)?.isOurs && length >= UNMISTAKABLE_LENGTH) return true;
  if (!previous || lines[previous.first]!.depth > 0) return false;
  // A quote without marks picks up after an answer, or after about as much as a changed line has replaced.
  const shownLength = lines[run.first]!.start - lines[previous.next - 1]!.end;
  return goesOn || (skipsAhead && previous.next < run.first && run.from - previous.to <= 2 * shownLength);
}

/** Says of each line whether it belongs to a quote or its heading. */
function markQuotes(lines: Line[], known: KnownText, vocabulary: HeadingWords) {
  const isFolded = lines.map(() => false);
  let previous: Run | undefined;
  for (let index = 0; index < lines.length;) {
    const line = lines[index]!;
    const candidates = new Set([...(previous ? [previous.to] : []), ...known.listCandidates(line)]);
    const starts = [...candidates].filter((position) => known.hasLineAt(line, position));
    const heading = starts.length > 0 ? findHeading(lines, index, vocabulary) : undefined;
    const runs = starts.map((position) => followRun(lines, index, position, known));
    const isHeaded = ({ from, to }: Run) =>
      heading !== undefined && (line.depth > 0 || known.sources.has(from) || to - from >= TELLING_LENGTH);
    const [run] = runs
      .filter((each) => each.next > index && (isHeaded(each) || isQuoted(each, previous, lines, known)))
      .sort((a, b) => b.next - a.next);
    if (run) isFolded.fill(true, heading ?? index, run.next);
    const isBareStart = run && heading === undefined && known.sources.has(run.from);
    const distant = isBareStart && findHeadingAboveWarning(lines, index, vocabulary);
    if (distant) isFolded.fill(true, distant.first, distant.next);
    previous = run ?? previous;
    const stop = Math.max(index, ...runs.map((each) => each.stop));
    const resume = run?.next ?? index + 1;
    index = stop - resume > MAX_LINES_REREAD ? stop : resume;
  }
  return isFolded;
}

/** Each takes in the blank lines and rules around it. */
function toRanges(lines: Line[], isFolded: boolean[]) {
  const ranges: { start: number; end: number | undefined }[] = [];
  for (const index of lines.keys()) {
    if (!isFolded[index]) continue;
    if (!isFolded[index - 1]) ranges.push({ start: lines[index - 1]?.end ?? 0, end: undefined });
    ranges.at(-1)!.end = lines[index + 1]?.start;
  }
  return ranges;
}

function toFolding(lines: Line[], isFolded: boolean[]): Required<Folding> {
  const ranges = toRanges(lines, isFolded);
  const shown = lines.filter((_line, index) => !isFolded[index]);
  const othersFirst = shown.findIndex((_line, index) => mayIntroduceOthers(shown, index));
  return {
    quoteStart: ranges.find(({ end }) => end === undefined)?.start ?? null,
    innerQuotes: ranges.flatMap(({ start, end }) => (end ? { start, end } : [])).slice(0, MAX_INNER_QUOTES),
    ownWordsEnd: othersFirst < 0 ? null : (shown[othersFirst - 1]?.end ?? 0),
  };
}

/** For a first mail, which has nothing to fold. */
export const leaveUnfolded = (text: string) => toFolding(readLines(text), []);

/** False for a few plain words, whatever the conversation holds. */
export const mayHaveQuote = (text: string) => text.length >= UNMISTAKABLE_LENGTH || text.includes("\n");

/** Finds what a mail repeats of its conversation, in time that is in proportion to the two. */
export function findQuotes(text: string, { sources, ...envelopes }: Known) {
  const known = new KnownText(sources);
  const lines = readLines(text, (link) => known.links.has(link));
  const isFolded = markQuotes(lines, known, new HeadingWords(envelopes));
  // A mail that is all quote would look empty.
  return toFolding(lines, isFolded.includes(false) ? isFolded : []);
}
