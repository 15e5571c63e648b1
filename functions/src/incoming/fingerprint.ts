import { compile } from "html-to-text";
import type { ParsedMail } from "mailparser";
import { SECOND } from "../contract/limits";
import { parseHtml } from "./parts/dom";
import { plainText, within } from "./text";

// A stored mail is known again by its digest, which holds its text as version 0.2.0 read it. Change anything here, and
// every stored mail is stored once more when the mailbox is next read from the start.

const MAX_HTML_LENGTH = 3_000_000;
const MAX_TEXT_LENGTH = 200_000;

const SLOW_HTML_LENGTH = 100_000;

const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"];

const convertHtml = compile({
  wordwrap: false,
  selectors: [
    { selector: "a", options: { hideLinkHrefIfSameAsText: true, linkBrackets: ["<", ">"] } },
    ...["img", "head", "title"].map((selector) => ({ selector, format: "skip" })),
    ...["tr", "td", "th"].map((selector) => ({ selector, format: "block" })),
    ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
  ],
});

function extractText({ text = "", html, textConversionError }: ParsedMail) {
  if (!html || (/\S/.test(text) && !textConversionError)) return text;
  // The converter would work for seconds, only to overflow its stack. This fails at once.
  if (html.length > SLOW_HTML_LENGTH) parseHtml(html.slice(0, MAX_HTML_LENGTH));
  const converted = within(10 * SECOND, () => convertHtml(html.slice(0, MAX_HTML_LENGTH)));
  return `${converted.trim()}\n\n${text.trim()}`;
}

/** Tells a mail from another with the same headers. Throws if its HTML takes too long. */
export function takeFingerprint(mail: ParsedMail) {
  const whole = extractText(mail);
  const isCut = whole.trimEnd().length > MAX_TEXT_LENGTH;
  const checksums = mail.attachments.map(({ checksum }) => checksum);
  const flatText = plainText(whole.slice(0, MAX_TEXT_LENGTH));
  return { fingerprint: [flatText, isCut && whole.length, checksums], flatText };
}
