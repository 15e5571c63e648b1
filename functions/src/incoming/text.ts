import { runInNewContext } from "node:vm";
import planer from "planer";
import { SECOND } from "../contract/limits";

/** planer drops whatever comes after. */
const LINES_READ_BY_PLANER = 1_000;

const SIGNATURE_START =
  /^(--|_{2,}|((best|kind|warm) )?(regards|wishes)|best|sincerely|yours \w+|cheers|(many )?thanks|thank you|sent from .*)[,.!]? *$/im;

/** A library can take minutes over the wrong input, and nothing else can stop a function that never yields. */
export const within = <Result>(timeout: number, work: () => Result) =>
  runInNewContext("work()", { work }, { timeout }) as Result;

export const plainText = (text: string) =>
  text.toWellFormed().replaceAll("\0", "").replace(/\r\n?/g, "\n").trim();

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
