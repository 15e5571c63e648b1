import type { User } from "@contract/user";
import type { Cell } from "hucre";
import { writeXlsx } from "hucre/xlsx";
import { tableOf, type Exported } from "./columns";

/** Excel takes 32,767 UTF-16 units in a cell, and a character may be two. */
const CELLFUL = /.{1,32000}(?<![\ud800-\udbff])/gs;

/** Only the conversation can be longer. It stands last, and goes on to the right. */
const inCells = (value: string | number | null | undefined) =>
  typeof value === "string" ? (value.match(CELLFUL) ?? [null]) : [value ?? null];

/** Opens in columns whatever separator Excel expects. All but a value is text, so no cell is a formula or loses a zero. */
export async function toXlsx(messages: Exported[], admins: User[]) {
  const rows = tableOf(messages, admins).map((row) => [
    ...row.slice(0, -1).map((cell) => (cell === "" ? null : (cell ?? null))),
    ...inCells(row.at(-1)),
  ]);
  // As a plain value, a text such as #N/A would be written as that error.
  const cells = new Map(
    rows.flatMap((row, y) =>
      row.flatMap((text, x) =>
        typeof text === "string" && text.startsWith("#")
          ? [[`${y},${x}`, { richText: [{ text }] }] as [string, Partial<Cell>]]
          : [],
      ),
    ),
  );
  return new Uint8Array(
    await writeXlsx({ sheets: [{ name: "Messages", rows, cells, freezePane: { rows: 1 } }] }),
  );
}
