import type { Message } from "@contract/message";
import type { User } from "@contract/user";
import type { Cell } from "hucre";
import { writeXlsx } from "hucre/xlsx";
import { tableOf } from "./columns";

/** Opens in columns whatever separator Excel expects. Every cell is text, so none is a formula or loses a zero. */
export async function toXlsx(messages: Message[], admins: User[]) {
  const rows = tableOf(messages, admins).map((row) => row.map((cell) => cell || null));
  // As a plain value, a text such as #N/A would be written as that error.
  const cells = new Map(
    rows.flatMap((row, y) =>
      row.flatMap((text, x) =>
        text?.startsWith("#") ? [[`${y},${x}`, { richText: [{ text }] }] as [string, Partial<Cell>]] : [],
      ),
    ),
  );
  return new Uint8Array(
    await writeXlsx({ sheets: [{ name: "Messages", rows, cells, freezePane: { rows: 1 } }] }),
  );
}
