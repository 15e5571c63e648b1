import { expect, test } from "vitest";
import { findMatchingLine, findHighlights } from "./highlight";
import { parseSearch } from "./text";

test.each([
  ["ruiz an", "Ana Ruiz", ["An", "Ruiz"]],
  ['"Müller, Jo"', "Jo Müller", ["Jo", "Müller"]],
  ["ruiz (020) 7946", "+44 20 7946 0123", ["20 7946"]],
  ["mueller", "Jo Müller", ["Müller"]],
  ["jose", "Jose\u0301 😀 JOSÉ", ["Jose\u0301", "JOSÉ"]],
  ["strauss", "Strauß & Co", ["Strauß"]],
  ["佐藤花子", "花子 佐藤", ["花子", "佐藤"]],
  ["ana na", "Ana", ["Ana"]],
  ["79460123", "+44 20 7946 0123", ["7946 0123"]],
  ["+1 202 555 0142", "Room 4, call 202.555.0142", ["202.555.0142"]],
])("%j marks in %j what was written", (search, text, marked) => {
  const marks = findHighlights(text, parseSearch(search), { isPhone: text.startsWith("+") });
  expect(marks.map((range) => text.slice(...range))).toEqual(marked);
});

test("a match far into a long line is shown from a few words before it", () => {
  const text = `Hello,\n${"and so on ".repeat(40)}the Firewall is old`;
  expect(findMatchingLine(text, parseSearch("firewall"))).toBe("…on and so on and so on the Firewall is old");
  expect(findMatchingLine(text, parseSearch("router"))).toBeUndefined();
});
