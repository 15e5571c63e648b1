import { expect, test } from "vitest";
import { formatPeriod, periodBefore, parsePeriod } from "./period";

test("the period before the longest one can be linked to", () => {
  const before = periodBefore({ from: "2000-01-01", to: "2026-12-31" });
  expect(parsePeriod(formatPeriod(before), "2026-12-31")).toEqual({ from: "1972-12-31", to: "1999-12-31" });
});
