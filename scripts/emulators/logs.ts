import { appendFileSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SECOND } from "../../functions/src/contract/limits";
import type { SuiteLayout } from "./layout";

export const MAX_LOG_BYTES = 4_000_000;

/** Keeps the end of a log that has grown too long. In place, because its writer holds it open for appending. */
export function trimLog(file: string) {
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) <= MAX_LOG_BYTES) return;
  const end = readFileSync(file).subarray(-MAX_LOG_BYTES / 4);
  truncateSync(file);
  appendFileSync(file, end.subarray(end.indexOf("\n") + 1));
}

/** For the CLI's output and its own debug log. Returns how to stop. */
export function keepLogsTrimmed({ log, stage }: SuiteLayout) {
  const timer = setInterval(() => [log, join(stage, "firebase-debug.log")].forEach(trimLog), 5 * SECOND);
  return () => clearInterval(timer);
}

/** Has Java rotate the Firestore emulator's log, which the CLI would collect without end. */
export function javaLogOptions({ stage }: SuiteLayout) {
  const settings = [
    "handlers=java.util.logging.FileHandler",
    "java.util.logging.FileHandler.pattern=firestore-%g.log",
    `java.util.logging.FileHandler.limit=${MAX_LOG_BYTES / 2}`,
    "java.util.logging.FileHandler.count=2",
    "java.util.logging.FileHandler.formatter=java.util.logging.SimpleFormatter",
  ];
  writeFileSync(join(stage, "logging.properties"), settings.join("\n"));
  return "-Djava.util.logging.config.file=logging.properties";
}
