import { runInNewContext } from "node:vm";

/** A library can take minutes over the wrong input, and nothing else can stop a function that never yields. */
export const within = <Result>(timeout: number, work: () => Result) =>
  runInNewContext("work()", { work }, { timeout }) as Result;

export const plainText = (text: string) =>
  text.toWellFormed().replaceAll("\0", "").replace(/\r\n?/g, "\n").trim();
