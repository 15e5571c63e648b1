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
  expect(fillBlanks(text, VALUES).filled).toBe(filled);
});

test("a blank with no value stays and is listed, and code is no blank", () => {
  const text = "Our quote for {{Company}} is {price}. if (x) { go() }";
  expect(fillBlanks(text, { ...VALUES, company: "" })).toEqual({
    filled: text,
    unfilled: ["{{Company}}", "{price}"],
  });
});
