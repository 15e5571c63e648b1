import { expect, test } from "vitest";
import { parseDay } from "./written-day";

test.each([
  "2027-01-25",
  "2027/1/25",
  "20270125",
  "2027-01-25T23:30:00-05:00",
  "２０２７－０１－２５",
  "2027年1月25日",
  "25/01/2027",
  "25.1.2027",
  "1/25/2027",
  "25 Jan 2027",
  "25-JAN-2027",
  "2027 Jan 25",
  "January 25th, 2027",
  "Monday, 25 January 2027 9:30",
  "2027-01-25 (may change)",
  "25/01/2027, marketing",
])("%s is 25 January 2027", (typed) => {
  expect(parseDay(typed)).toBe("2027-01-25");
});

test.each([
  ["3/4/2027", undefined, undefined],
  ["3/4/2027", "day-first", "2027-04-03"],
  ["3/4/2027", "month-first", "2027-03-04"],
  ["4/4/2027", undefined, "2027-04-04"],
  ["13/4/2027", "month-first", "2027-04-13"],
  ["4/13/2027", "day-first", "2027-04-13"],
  ["3 Sept 2027", "month-first", "2027-09-03"],
  ["29/2/2028", undefined, "2028-02-29"],
])("%s, in the order %s, is %s", (typed, order, day) => {
  expect(parseDay(typed, order)).toBe(day);
});

test.each([
  "",
  "soon",
  "2027-02-29",
  "13/13/2027",
  "25/01/27",
  "January 2027",
  "25 January",
  "25-26 January 2027",
  "mardi 26 janvier 2027",
])('"%s" is no day', (typed) => {
  expect(parseDay(typed, "day-first")).toBeUndefined();
});
