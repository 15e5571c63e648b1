import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import { aMessage } from "../../../../tests/support/a-message";
import { toXlsx } from "./xlsx";

test("another library reads back every cell as the text that was typed", async () => {
  const typed = {
    company: "=1+1",
    phone: "020794601",
    firstName: "#N/A",
    description: "Société <b>Müller</b>;\ntwo",
  };
  const file = await toXlsx([aMessage(typed), aMessage({ description: "a \u0001 control" })], []);

  const [names, first, second] = await readSheet(Buffer.from(file));
  const cell = (row, name) => row[names.indexOf(name)];
  expect(["Company", "Phone", "First name", "Message"].map((name) => cell(first, name))).toEqual(
    Object.values(typed),
  );
  expect(cell(second, "Message")).toMatch(/^a .*control$/);
});

test("a value is a number, and a conversation too long for a cell goes on in the next", async () => {
  const text = "😀".repeat(20_000);
  const history = [{ kind: "note", at: aMessage().createdAt, by: { name: "Sam" }, text }];
  const file = await toXlsx([aMessage({ history, outcome: { kind: "won", value: 7200.5 } })], []);

  const [names, row] = await readSheet(Buffer.from(file));
  expect(row[names.indexOf("Value")]).toBe(7200.5);
  const cells = row.slice(names.indexOf("Conversation"));
  expect(cells.map(({ length }) => length <= 32_767)).toEqual([true, true]);
  expect(cells.join("")).toContain(text);
});
