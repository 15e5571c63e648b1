import { strFromU8, unzipSync } from "fflate";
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

test("a value is a number, and a text too long for a cell goes on in further columns", async () => {
  const text = "😀".repeat(20_000);
  const description = "long ".repeat(15_000) + "mail";
  const history = [{ kind: "note", at: aMessage().createdAt, by: { name: "Sam" }, text }];
  const file = await toXlsx(
    [aMessage({ description, history, outcome: { kind: "won", value: 7200.5 } })],
    [],
  );

  const [names, row] = await readSheet(Buffer.from(file), { trim: false });
  const whole = (name) => row.filter((_, column) => names[column].split(",")[0] === name).join("");
  expect(row[names.indexOf("Value")]).toBe(7200.5);
  expect(names.slice(-3)).toEqual(["Message, part 2", "Message, part 3", "Conversation, part 2"]);
  expect(row.filter((cell) => cell?.length > 32_767)).toEqual([]);
  expect(whole("Message")).toBe(description);
  expect(whole("Conversation")).toContain(text);
});

test("what XML forbids is escaped as Excel does it, and so is a text that looks like such an escape", async () => {
  const file = await toXlsx([aMessage({ description: "a\uffff\ufffe\0 _x0041_" })], []);
  const xml = Object.values(unzipSync(file))
    .map((part) => strFromU8(part))
    .join("");
  expect(xml).toContain("a_xFFFF__xFFFE__x0000_ _x005F_x0041_");
});
