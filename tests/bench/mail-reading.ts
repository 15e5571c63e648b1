import { join } from "node:path";
import { execa } from "execa";
import { judge } from "./measure";

const MAX_RATIO = 12;

/** With so much room for new objects nothing is collected during a reading, so the heap shows all that it took. */
const FLAGS = ["--expose-gc", "--min-semi-space-size=512", "--max-semi-space-size=512", "--import", "tsx"];

/** Reads mails of several shapes at a usual size and at ten times that. Needs no emulator. */
export async function measureReading() {
  const { stdout } = await execa("node", [...FLAGS, join(import.meta.dirname, "mail-reading-worker.ts")]);
  for (const { shape, usual, large } of JSON.parse(stdout)) {
    const describe = (name, unit) => `${usual[name].toFixed(1)} and ${large[name].toFixed(1)} ${unit}`;
    judge(
      `reading ${shape} of ${describe("kilobytes", "kB")} takes ${describe("milliseconds", "ms")}, and ${describe("megabytes", "MB")}`,
      ["milliseconds", "megabytes"].every((name) => large[name] <= MAX_RATIO * usual[name]),
      `at most ${MAX_RATIO} times as much`,
    );
  }
}
