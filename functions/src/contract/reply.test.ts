import { expect, test } from "vitest";
import { fillBlanks } from "./reply";

const VALUES = {
  "first name": "$& {company}",
  company: "Sample Freight",
  reference: "7KQ2-M9XD",
  writer: "Sam",
};

test.each([
  ["{company}, {Reference}, {{ writer }}", "Sample Freight, 7KQ2-M9XD, Sam"],
  ["{first name} {firstName} {first_name}", "$& {company} $& {company} $& {company}"],
  ["if (x) { go() } {price}", "if (x) { go() } {price}"],
])("%s is filled in", (text, filled) => {
  expect(fillBlanks(text, VALUES)).toBe(filled);
});
