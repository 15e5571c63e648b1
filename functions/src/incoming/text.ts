import { runInNewContext } from "node:vm";
import { convert } from "html-to-text";
import planer from "planer";
import { SECOND } from "../contract/limits";

/** planer drops whatever comes after. */
const LINES_READ_BY_PLANER = 1_000;

const SIGNATURE_START =
  /^(--|_{2,}|((best|kind|warm) )?(regards|wishes)|best|sincerely|yours \w+|cheers|(many )?thanks|thank you|sent from .*)[,.!]? *$/im;

/** Both libraries take minutes over the wrong input, and nothing else can stop a function that never yields. */
const within = <Result>(timeout: number, work: () => Result) =>
  runInNewContext("work()", { work }, { timeout }) as Result;

export const plainText = (text: string) =>
  text.toWellFormed().replaceAll("\0", "").replace(/\r\n?/g, "\n").trim();

const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"];

/** With its links and nothing of its look. Throws if it takes too long. */
export function htmlToText(html: string) {
  return within(10 * SECOND, () =>
    convert(html, {
      wordwrap: false,
      selectors: [
        { selector: "a", options: { hideLinkHrefIfSameAsText: true, linkBrackets: ["<", ">"] } },
        ...["img", "head", "title"].map((selector) => ({ selector, format: "skip" })),
        ...["tr", "td", "th"].map((selector) => ({ selector, format: "block" })),
        ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
      ],
    }),
  );
}

/** Where a trailing quote begins. None is found where words stand between or after quoted lines. */
export function findQuoteStart(text: string) {
  const head = text.split("\n", LINES_READ_BY_PLANER).join("\n").trimEnd();
  try {
    const own = within(SECOND / 2, () => planer.extractFromPlain(head));
    return own && own.length < head.length && head.startsWith(own) ? own.length : null;
  } catch {
    return null;
  }
}

export const beforeSignature = (text: string) => text.slice(0, SIGNATURE_START.exec(text)?.index);
