import { expect, test } from "vitest";
import { money, readAmount, writeAmount } from "./money";

test.each([
  "7200.5",
  " $7,200.50 ",
  "7.200,50",
  "7 200,5",
  "7’200.50",
  "７２００．５",
  "USD 7200.50",
  "7200.50$",
])("%j is 7200.5 dollars", (typed) => expect(readAmount(typed, "USD")).toEqual({ value: 7200.5 }));

test.each([
  ["about five", "as a number"],
  ["1,2,3", "as a number"],
  ["-5", "negative"],
  ["€500", "in USD"],
  ["5k", "in digits alone"],
  ["7.200", "two ways"],
  ["9".repeat(20), "at most"],
])("%j is refused with the cause", (typed, cause) => {
  expect(readAmount(typed, "USD").error).toContain(cause);
});

test.each([undefined, 0, 0.5, 7200, 1_234_567.89])("%s is read back as it is written", (value) => {
  expect(readAmount(writeAmount(value), "USD")).toEqual({ value });
});

test("cents show only where there are any", () => {
  expect([money(7200, "USD"), money(7200.5, "GBP")]).toEqual(["$7,200", "£7,200.50"]);
});
