import { expect, test } from "vitest";
import { aMessage } from "../../tests/support/a-message";
import { fromLine, toLine } from "./format";

const entryOf = (fields = {}) => ({ kind: "message", message: aMessage(fields), history: [] });

test("any text comes back whole from a single line", () => {
  const entry = entryOf({ description: 'Zoë 李 🙂 "quoted" \\n\none\rtwo\u2028three\u2029four' });
  const line = toLine(entry);
  expect(line).toMatch(/^.+\n$/);
  expect(fromLine(line)).toEqual(entry);
});

test("one changed word is noticed, though the line is still valid JSON", () => {
  const line = toLine(entryOf()).replace("two racks", "ten racks");
  expect(() => fromLine(line)).toThrow("It has changed since it was written.");
});

test("a line with no checksum is refused", () => {
  expect(() => fromLine(JSON.stringify(entryOf()))).toThrow("It has changed since it was written.");
});

test("a field that breaks the contract is named", () => {
  expect(() => fromLine(toLine(entryOf({ status: "archived" })))).toThrow(
    "message.status: status must be one of open, handled, spam, trash.",
  );
});

test.each(['{"kind":"mess', "[]", "null", "Reference,Received"])("%s is not an entry", (line) => {
  expect(() => fromLine(line)).toThrow("It is not a whole JSON object.");
});
