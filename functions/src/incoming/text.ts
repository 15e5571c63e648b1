import { runInNewContext } from "node:vm";

const SIGNATURE_START =
  /^(--|_{2,}|((best|kind|warm) )?(regards|wishes)|best|sincerely|yours \w+|cheers|(many )?thanks|thank you|sent from .*)[,.!]? *$/im;

/** A library can take minutes over the wrong input, and nothing else can stop a function that never yields. */
export const within = <Result>(timeout: number, work: () => Result) =>
  runInNewContext("work()", { work }, { timeout }) as Result;

export const plainText = (text: string) =>
  text.toWellFormed().replaceAll("\0", "").replace(/\r\n?/g, "\n").trim();

export const beforeSignature = (text: string) => text.slice(0, SIGNATURE_START.exec(text)?.index);
