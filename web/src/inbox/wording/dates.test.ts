import { afterEach, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "@contract/limits";
import {
  dateAndTime,
  dayLabel,
  describeEventTime,
  toLocalDay,
  daysPast,
  localIso,
  longDate,
  formatTimestamp,
  roughDuration,
} from "./dates";

// Hoisted, because the formatters take their time zone when the module loads.
vi.hoisted(() => vi.stubEnv("TZ", "America/New_York"));
afterEach(() => vi.stubEnv("TZ", "America/New_York"));

const SENT = "2026-03-01T02:30:00.000Z";

test("2026-03-01 02:30 UTC is the evening of Feb 28 in New York", () => {
  expect(dateAndTime(SENT)).toBe("February 28, 2026 at 9:30 pm");
  expect(longDate(SENT)).toBe("Saturday, February 28, 2026");
  expect(toLocalDay(SENT)).toBe("2026-02-28");
});

test("a time gains its date at the reader's midnight", () => {
  expect(formatTimestamp(SENT, Date.parse("2026-02-28T23:59:59-05:00"))).toBe("9:30 pm");
  expect(formatTimestamp(SENT, Date.parse("2026-03-01T00:00:00-05:00"))).toBe("Feb 28, 9:30 pm");
});

test.each([
  ["America/New_York", "2026-02-28T21:30:00-05:00"],
  ["America/St_Johns", "2026-02-28T23:00:00-03:30"],
  ["UTC", "2026-03-01T02:30:00+00:00"],
  ["Asia/Kathmandu", "2026-03-01T08:15:00+05:45"],
])("in %s the same moment is written %s", (zone, written) => {
  vi.stubEnv("TZ", zone);
  expect(localIso(SENT)).toBe(written);
});

test("a calendar day does not slip to the day before in America", () => {
  expect(dayLabel("2026-03-01", Date.parse(SENT))).toBe("Mar 1");
});

test("a day or a time of another year says so", () => {
  expect(dayLabel("2027-01-01", Date.parse(SENT))).toBe("Jan 1, 2027");
  expect(formatTimestamp(SENT, Date.parse("2027-02-28T12:00:00Z"))).toBe("Feb 28, 2026, 9:30 pm");
});

test.each([
  ["2026-03-07", 2],
  ["2026-03-09", 0],
  ["2026-03-10", -1],
])("late on the day after the clocks go forward, %s is %i days past", (day, days) => {
  expect(daysPast(day, Date.parse("2026-03-09T23:00:00-04:00"))).toBe(days);
});

test.each([
  [-MINUTE, "less than a minute"],
  [MINUTE - 1, "less than a minute"],
  [MINUTE, "1 minute"],
  [HOUR - 1, "59 minutes"],
  [3.9 * HOUR, "3 hours"],
  [DAY, "1 day"],
  [60 * DAY, "2 months"],
  [365 * DAY, "1 year"],
])("%i ms is roughly %s", (duration, words) => {
  expect(roughDuration(duration)).toBe(words);
});

test.each([
  ["2027-01-12T14:00:00Z", "2027-01-12T15:30:00Z", "Tue, Jan 12, 2027, 9:00 – 10:30 AM EST"],
  ["2027-01-12T14:00:00", null, "Tue, Jan 12, 2027, 2:00 PM"],
  ["2027-01-12", "2027-01-12", "Tue, Jan 12, 2027"],
  ["2027-01-12", "2027-01-14", "Tue, Jan 12 – Thu, Jan 14, 2027"],
])("an event from %s to %s reads %s", (start, end, expected) => {
  expect(describeEventTime(start, end).replace(/\s/g, " ")).toBe(expected);
});
