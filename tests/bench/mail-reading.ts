import { join } from "node:path";
import { execa } from "execa";
import { judge } from "./measure";

const MAX_RATIO = 12;

const MEASURES = {
  time: { unit: "ms", flags: [] },
  // With so much room for new objects next to nothing is collected during a reading, so the heap shows what it took.
  memory: { unit: "MB", flags: ["--expose-gc", "--min-semi-space-size=512", "--max-semi-space-size=512"] },
};

/** Reads mails of several shapes at a usual size and at ten times that. Needs no emulator. */
export async function measureReading() {
  const worker = join(import.meta.dirname, "mail-reading-worker.ts");
  for (const [name, { unit, flags }] of Object.entries(MEASURES)) {
    const { stdout } = await execa("node", [...flags, "--import", "tsx", worker, name]);
    for (const { shape, usual, large } of JSON.parse(stdout)) {
      const describe = (figure) => `${usual[figure].toFixed(1)} and ${large[figure].toFixed(1)}`;
      judge(
        `reading ${shape} of ${describe("kilobytes")} kB takes ${describe("cost")} ${unit}`,
        large.cost <= MAX_RATIO * usual.cost,
        `at most ${MAX_RATIO} times the ${name}`,
      );
    }
  }
}
