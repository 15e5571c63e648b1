import { DAY, HOUR, MINUTE } from "@contract/durations";
import { expect, test, vi } from "vitest";
import { aMessage } from "../../../../tests/support/a-message";
import { preciseDuration, summarise } from "./summarise";

vi.hoisted(() => vi.stubEnv("TZ", "America/New_York"));

/** A Wednesday, three days after the clocks went forward. */
const NOW = Date.parse("2026-03-11T12:00:00-04:00");

const summaryOf = (messages) => summarise(messages, 3, NOW);
const sentAt = (time, fields = {}) => aMessage({ createdAt: new Date(time).toISOString(), ...fields });
const handledAfter = (hours) =>
  sentAt(NOW - 10 * DAY, {
    status: "handled",
    handledAt: new Date(NOW - 10 * DAY + hours * HOUR).toISOString(),
  });
const about = (...topics) => topics.map((topic) => aMessage({ topic }));

test("weeks start on the reader's Monday at midnight, also across a change of the clocks", () => {
  const { weeks, total } = summaryOf([
    sentAt("2026-02-22T23:59:59-05:00"),
    sentAt("2026-02-23T00:00:00-05:00"),
    sentAt("2026-03-08T23:59:59-04:00"),
    sentAt("2026-03-09T00:00:00-04:00"),
    sentAt(NOW),
  ]);
  expect(total).toBe(4);
  expect(weeks).toEqual([
    { start: Date.parse("2026-02-23T00:00:00-05:00"), amount: 1 },
    { start: Date.parse("2026-03-02T00:00:00-05:00"), amount: 1 },
    { start: Date.parse("2026-03-09T00:00:00-04:00"), amount: 2 },
  ]);
});

test("Sunday is the last day of its week", () => {
  const { since } = summarise([], 1, Date.parse("2026-03-08T20:00:00-04:00"));
  expect(since).toBe(Date.parse("2026-03-02T00:00:00-05:00"));
});

test("Spam and Trash count for nothing", () => {
  const summary = summaryOf([aMessage({ status: "spam" }), { ...handledAfter(1), status: "trash" }]);
  expect(summary).toMatchObject({ total: 0, handled: 0, waiting: 0, topics: [], pages: [] });
  expect(summary.medianHandlingTime).toBeUndefined();
});

test("topics are ranked by amount and then by name, with those that have none last", () => {
  expect(summaryOf(about(null, null, null, "VoIP", "Cloud", "Wireless", "Wireless")).topics).toEqual([
    { label: "Wireless", amount: 2 },
    { label: "Cloud", amount: 1 },
    { label: "VoIP", amount: 1 },
    { label: "No topic", amount: 3, isRest: true },
  ]);
});

test("topics past the sixth are lumped together, unless there is only one", () => {
  expect(summaryOf(about(..."ABCDEFG")).topics.slice(6)).toEqual([{ label: "G", amount: 1 }]);
  expect(summaryOf(about(..."ABCDEFGH")).topics.slice(6)).toEqual([
    { label: "2 others", amount: 2, isRest: true },
  ]);
});

test("enquiries are credited to the page they came from", () => {
  expect(summaryOf([aMessage(), aMessage({ source: { page: "/contact" } })]).pages).toEqual([
    { label: "/contact", amount: 1 },
    { label: "Unknown", amount: 1, isRest: true },
  ]);
});

test.each([
  [[100, 2, 9], 9],
  [[100, 2, 9, 3], 6],
])("handling times of %j hours have a median of %i", (hours, median) => {
  expect(summaryOf([aMessage(), ...hours.map(handledAfter)]).medianHandlingTime).toBe(median * HOUR);
});

test("a handling time on a boundary belongs to the slower band", () => {
  expect(summaryOf([0, 3.5, 4, 24, 71, 72].map(handledAfter)).handlingBands).toEqual([
    { label: "Under 4 hours", amount: 2 },
    { label: "4 to 24 hours", amount: 1 },
    { label: "1 to 3 days", amount: 2 },
    { label: "Over 3 days", amount: 1 },
  ]);
});

test("every open message is waiting, however old, and the four oldest are named", () => {
  const open = [2, 400, 1, 30, 3].map((days) => sentAt(NOW - days * DAY, { id: `${days}d` }));
  const { waiting, oldestWaiting } = summaryOf([...open, handledAfter(1)]);
  expect(waiting).toBe(5);
  expect(oldestWaiting.map(({ id }) => id)).toEqual(["400d", "30d", "3d", "2d"]);
});

test.each([
  [12 * MINUTE, "12 min"],
  [HOUR - 1, "1 h 0 min"],
  [6 * HOUR + 40 * MINUTE, "6 h 40 min"],
  [DAY - 1, "1 d 0 h"],
  [2 * DAY + 3 * HOUR, "2 d 3 h"],
])("%i ms is written %s", (duration, written) => {
  expect(preciseDuration(duration)).toBe(written);
});
