import type { Candidate, Points } from "./candidate";
import { LINK } from "./own-words";

const FORUM_LINK = /\[(url|link)[=\]]/i;
const HTML_LINK = /<a\s+href\s*=/i;
const HIDDEN_LINK =
  /\b(bit\.ly|tinyurl\.com|cutt\.ly|is\.gd|rb\.gy|goo\.su|clck\.ru|shorturl\.at|t\.me|telegra\.ph)\/\w/i;
const LINK_IN_NAME = /https?:\/\/|\bwww\.|\w\.[a-z]{2,10}\/\w/i;

/** Its case flips again and again, or there is nothing to pronounce. Capitals alone are an abbreviation. */
function isRandomWord(word: string) {
  if (!/^[a-z]{5,}$/i.test(word) || word === word.toUpperCase()) return false;
  const flips = word.match(/[a-z][A-Z]/g)?.length ?? 0;
  return (flips >= 2 && flips >= word.length / 5) || /^[^aeiouy]+$|[^aeiouyrl]{6}/i.test(word);
}

function isGibberish(field: string) {
  const words = field.replace(LINK, " ").match(/\S+/g) ?? [];
  return words.length > 0 && words.filter(isRandomWord).length >= words.length / 2;
}

/**
 * Form-filling programs put one name such as "RobertNub" in both fields, and a search engine as the company.
 * A person who has one name repeats it too, so that alone counts for less.
 */
function scoreName({ firstName, lastName, company }: Candidate) {
  if (firstName.length < 4 || ![lastName, lastName.replace(/[A-Z]{2}$/, "")].includes(firstName)) return 0;
  if (company === "google") return 5;
  return /[a-z][A-Z_]/.test(lastName) ? 4 : 2;
}

/** 25 characters a second is beyond any typist. The page counts only what was typed, and from when it was opened. */
const isTooFast = ({ typedCharacters = 0, elapsedMs = Infinity }: Candidate) =>
  elapsedMs < 10_000 && typedCharacters > Math.max(30, elapsedMs / 40);

/** The signs that need no language. */
export function scoreFields(candidate: Candidate, body: string, linkLimit: number): Points {
  const { firstName, lastName, company, subject = "" } = candidate;
  const links = body.match(LINK)?.length ?? 0;
  return {
    gibberish: 3 * [...new Set([firstName, lastName, company, subject, body])].filter(isGibberish).length,
    madeUpName: scoreName(candidate),
    tooFast: isTooFast(candidate) ? 2 : 0,
    // A customer may paste their page's HTML, but hardly a forum's code.
    markup: FORUM_LINK.test(body) ? 4 : HTML_LINK.test(body) ? 2 : 0,
    // Many a customer gives their site as their company.
    linkInName: LINK_IN_NAME.test(`${firstName} ${lastName}`) ? 3 : Number(LINK_IN_NAME.test(company)),
    manyLinks: links > linkLimit ? 2 : 0,
    hiddenLink: HIDDEN_LINK.test(body) ? 2 : 0,
    link: Number(links > 0 && links <= linkLimit),
  };
}
