import type { SpamSign } from "../contract/spam-signs";
import { isNearCopy, type Sketch } from "./near-copy";
import { findOwnWords, LINK } from "./own-words";
import { findTeamPhrases, isOneWord } from "./team-phrases";
import { readWording, type FindPhrases, type PhraseKind } from "./wording";

/** A form or a mail, as the filter sees it. */
export interface Candidate {
  firstName: string;
  lastName: string;
  company: string;
  description: string;
  subject?: string;
  typedCharacters?: number;
  elapsedMs?: number;
  isFlaggedByProvider?: boolean;
  /** An invoice or a real warning reads just like a false one, so such a mail's wording is not judged. */
  isFromMachine?: boolean;
  /** By a directory or another form, whose own words are the same around every customer's. */
  isRelayed?: boolean;
}

export interface Rules {
  phrases: string[];
  marked: Sketch[];
  linkLimit: number;
}

type Points = Partial<Record<SpamSign, number>>;

const POINTS_TO_HOLD = 4;

/** What the team has decided outweighs any words of a customer's. */
const DECISIVE = 20;

/** The points for one different phrase of a kind, for two, and so on. */
const WORDING_POINTS = {
  offer: [2, 3, 3],
  promise: [2, 3, 4],
  prompt: [2, 3, 3],
  optOut: [2, 3, 3],
  lure: [2, 4, 5],
  windfall: [2, 4, 5],
  threat: [2, 4, 5],
  opener: [1, 2, 2],
  aboutYou: [0, 1, 1, 2],
  hype: [1, 2, 2, 3],
  wares: [1, 1, 2],
} satisfies Partial<Record<PhraseKind & SpamSign, number[]>>;

/** Taken off for the phrases of a customer. */
const CREDITS = { request: [4, 6, 7], concern: [1, 2, 3] };

const pickPoints = (scale: number[], count: number) => scale[Math.min(count, scale.length) - 1] ?? 0;

const countLinks = (text: string) => text.match(LINK)?.length ?? 0;

const FORWARDED = /^(fwd?|wg|tr|rv|enc|pd|转发|転送) ?[:：]/i;
const QUESTION = /\?(\s|$)|[？؟]/;
const MARKUP = /<a\s+href\s*=|\[(url|link)[=\]]/i;
const HIDDEN_LINK =
  /\b(bit\.ly|tinyurl\.com|cutt\.ly|is\.gd|rb\.gy|goo\.su|clck\.ru|shorturl\.at|t\.me|telegra\.ph)\/\w/i;

/** Letters alone, in one run: the case flips again and again, or there is nothing to pronounce. */
function isGibberish(field: string) {
  const word = field.replace(/ (LLC|Ltd|Inc|GmbH)\.?$/, "");
  if (!/^[a-z]{6,}$/i.test(word)) return false;
  const flips = word.match(/[a-z][A-Z]/g)?.length ?? 0;
  return (flips >= 2 && flips >= word.length / 5) || /[^aeiouyrlAEIOUYRL]{6}/.test(word);
}

/** Form-filling programs put one made-up name such as "RobertNub" in both fields, and a search engine as the company. */
function scoreNames({ firstName, lastName, company }: Candidate) {
  const isRepeated = /^[A-Z][a-z]{2,}[A-Z][a-z]{1,4}$/.test(firstName) && lastName.startsWith(firstName);
  const isSame = firstName !== "" && firstName === lastName;
  return (isRepeated ? 2 : Number(isSame)) + (company === "google" && (isRepeated || isSame) ? 3 : 0);
}

/** 25 characters a second is beyond any typist. The page counts only what was typed, and from when it was opened. */
const isTooFast = ({ typedCharacters = 0, elapsedMs = Infinity }: Candidate) =>
  elapsedMs < 10_000 && typedCharacters > Math.max(30, elapsedMs / 40);

function scoreFields(candidate: Candidate, body: string, linkLimit: number): Points {
  const { firstName, lastName, company, subject = "" } = candidate;
  const links = countLinks(body);
  const hasLinkInName = countLinks(`${firstName} ${lastName}`) > 0;
  return {
    gibberish: 2 * [...new Set([firstName, lastName, company, subject, body])].filter(isGibberish).length,
    madeUpName: scoreNames(candidate),
    markup: MARKUP.test(body) ? 2 : 0,
    // Many a customer gives their site as their company.
    linkInName: hasLinkInName ? 3 : Math.min(countLinks(company), 1),
    manyLinks: links > linkLimit ? 2 : 0,
    hiddenLink: HIDDEN_LINK.test(body) ? 2 : 0,
    link: Number(links > 0 && links <= linkLimit),
  };
}

function scoreWording(findPhrases: FindPhrases, withSignature: string) {
  const counted = new Set<string>();
  const points: Points = {};
  for (const kind of Object.keys(WORDING_POINTS) as (keyof typeof WORDING_POINTS)[]) {
    const found = kind === "optOut" ? readWording(withSignature)(kind) : findPhrases(kind);
    // One word must not count twice for being of two kinds.
    points[kind] = pickPoints(WORDING_POINTS[kind], found.filter((phrase) => !counted.has(phrase)).length);
    for (const phrase of found) counted.add(phrase);
  }
  return points;
}

/** Whether the writer shows us something that they were sent. A threat gives orders, so a question beside one is theirs. */
function isShownToUs(subject: string, body: string, findPhrases: FindPhrases) {
  const has = (kind: PhraseKind) => findPhrases(kind).length > 0;
  return FORWARDED.test(subject) || has("report") || (QUESTION.test(body) && has("threat") && !has("offer"));
}

/** A phrase of the team's holds a message by itself. A single word, or a phrase in what a customer shows us, needs more. */
function scoreTeamPhrases(text: string, phrases: string[], isReport: boolean) {
  const found = findTeamPhrases(text, phrases);
  if (found.length === 0) return 0;
  return !isReport && (found.length > 1 || !found.every(isOneWord)) ? DECISIVE : 2;
}

/** Signs that come together in a customer's message too count for less than their sum. */
function addUp(points: Points) {
  const { offer = 0, opener = 0, hype = 0, wares = 0, ...rest } = points;
  const { linkInName = 0, manyLinks = 0, hiddenLink = 0, link = 0, ...others } = rest;
  // Anyone may introduce their own firm like this, so past three points the next two are let off.
  const introduction = offer + opener + hype + wares;
  return (
    Math.max(Math.min(introduction, 3), introduction - 2) +
    // Only the weightiest, so that links alone hold nothing.
    Math.max(linkInName, manyLinks, hiddenLink, link) +
    Object.values(others).reduce((sum, each) => sum + each, 0)
  );
}

/** The signs that hold a message, weightiest first. None if they do not add up to that. */
export function findSpamSigns(candidate: Candidate, { phrases, marked, linkLimit }: Rules) {
  const { firstName, lastName, company, subject = "", description, isFromMachine, isRelayed } = candidate;
  const { whole, body } = findOwnWords(description, `${firstName} ${lastName}`);
  const findPhrases = readWording(`${subject}. ${body}`);
  const isReport = isShownToUs(subject, body, findPhrases);
  const isJudged = !isReport && !isFromMachine;
  const points: Points = {
    nearCopy: isNearCopy(description, marked) ? (isRelayed ? 2 : DECISIVE) : 0,
    teamPhrase: scoreTeamPhrases([firstName, lastName, company, subject, whole].join(" "), phrases, isReport),
    providerVerdict: candidate.isFlaggedByProvider ? POINTS_TO_HOLD : 0,
    tooFast: isTooFast(candidate) ? 2 : 0,
    ...(isJudged && scoreFields(candidate, body, linkLimit)),
    ...(isJudged && scoreWording(findPhrases, whole)),
  };

  const signs = (Object.keys(points) as SpamSign[]).filter((sign) => points[sign]);
  const total = addUp(points);
  if (total < POINTS_TO_HOLD) return [];
  const credit =
    pickPoints(CREDITS.request, findPhrases("request").length + Number(isReport)) +
    pickPoints(CREDITS.concern, findPhrases("concern").length);
  return total - credit < POINTS_TO_HOLD ? [] : signs.sort((a, b) => points[b]! - points[a]!);
}
