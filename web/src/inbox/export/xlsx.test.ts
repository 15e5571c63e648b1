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
