import type { Counts } from "./parts";

export interface Result {
  name: string;
  seconds: number;
  isOk: boolean;
  /** Missing for a part that runs no tests, or that crashed. */
  counts?: Counts;
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** A part can fail without a failed test: a lint error, a file that does not load. That counts as one failure. */
const countFailures = ({ isOk, counts }: Result) => Math.max(counts?.failed ?? 0, isOk ? 0 : 1);

const formatRow = ([name, ...cells]: [string, ...(string | number | undefined)[]]) =>
  name.padEnd(12) + cells.map((cell) => String(cell ?? "").padStart(9)).join("");

/** A table of the parts, and a line with the totals. Parts overlap, so their times add up to more than `seconds`. */
export function formatSummary(results: Result[], seconds: number) {
  const rows = results.map(({ name, isOk, counts, seconds }) =>
    formatRow([
      name,
      isOk ? "ok" : "FAILED",
      counts?.passed,
      counts?.failed,
      counts?.skipped,
      seconds.toFixed(1),
    ]),
  );
  const passed = sum(results.map(({ counts }) => counts?.passed ?? 0));
  return [
    formatRow(["Part", "Result", "Passed", "Failed", "Skipped", "Seconds"]),
    ...rows,
    formatRow(["In all", "", "", "", "", seconds.toFixed(1)]),
    "",
    `${passed} passed, ${sum(results.map(countFailures))} failed`,
  ].join("\n");
}
