import type { Cell } from "hucre";
import { writeXlsx } from "hucre/xlsx";
import type { User } from "@contract/user";
import { buildTable, type Exported } from "./table";

/** Excel takes 32,767 UTF-16 units in a cell, and a character may be two. */
const CELL_SIZED_PART = /.{1,32000}(?<![\ud800-\udbff])/gs;

type Value = string | number | null | undefined;

const splitIntoCells = (value: Value) =>
  typeof value === "string" ? (value.match(CELL_SIZED_PART) ?? []) : [value];

/** A conversation or a mail can be longer than a cell. The rest goes into extra columns at the end. */
function splitLongCells([headings = [], ...values]: Value[][]) {
  const rows = values.map((row) => row.map(splitIntoCells));
  const further = headings.flatMap((_, column) => {
    const parts = rows.reduce((most, row) => Math.max(most, row[column]!.length), 1);
    return Array.from({ length: parts - 1 }, (_, index) => ({ column, part: index + 1 }));
  });
  const columns = [...headings.map((_, column) => ({ column, part: 0 })), ...further];
  return [
    columns.map(({ column, part }) => `${headings[column]}${part > 0 ? `, part ${part + 1}` : ""}`),
    ...rows.map((row) => columns.map(({ column, part }) => row[column]![part] ?? null)),
  ];
}

/** The library escapes control characters, but not the others that XML forbids, nor a text that looks like an escape. */
const escapeCell = (value: string | number | null) =>
  typeof value === "string"
    ? value
        .toWellFormed()
        .replace(
          /[\ufffe\uffff]|_(?=x[\da-f]{4}_)/gi,
          (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
        )
    : value;

/** Every cell but Value is text, so none is read as a formula or loses a leading zero. */
export async function toXlsx(messages: Exported[], colleagues: User[]) {
  const rows = splitLongCells(buildTable(messages, colleagues)).map((row) => row.map(escapeCell));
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
