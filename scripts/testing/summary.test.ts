import { expect, test } from "vitest";
import { formatSummary } from "./summary";

const unit = { name: "unit", seconds: 20.04, isOk: true, counts: { passed: 900, failed: 0, skipped: 3 } };
const lastLine = (...results) => formatSummary(results, 30).split("\n").at(-1);

test("each part has a row, and the last line has the totals", () => {
  const api = { name: "api", seconds: 5, isOk: false, counts: { passed: 10, failed: 2, skipped: 0 } };
  expect(formatSummary([{ name: "types", seconds: 8, isOk: true }, unit, api], 30).split("\n")).toEqual([
    "Part           Result   Passed   Failed  Skipped  Seconds",
    "types              ok                                 8.0",
    "unit               ok      900        0        3     20.0",
    "api            FAILED       10        2        0      5.0",
    "In all                                               30.0",
    "",
    "910 passed, 2 failed",
  ]);
});

test("a part that fails with no failed test is never summed up as 0 failed", () => {
  expect(lastLine(unit, { name: "eslint", seconds: 1, isOk: false })).toBe("900 passed, 1 failed");
  expect(lastLine({ ...unit, isOk: false })).toBe("900 passed, 1 failed");
});
