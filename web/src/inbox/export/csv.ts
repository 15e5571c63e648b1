import type { User } from "@contract/user";
import { stringify } from "csv-stringify/browser/esm/sync";
import { tableOf, type Exported } from "./columns";

/** Excel would read 020794601 as a number and drop its zero. */
const keptAsText = (typed?: string | null) => (typed && /^[\d.,/-]+$/.test(typed) ? `'${typed}` : typed);

export const csvOf = (table: unknown[][]) =>
  stringify(table, { bom: true, record_delimiter: "windows", quoted_string: true, escape_formulas: true });

export const toCsv = (messages: Exported[], colleagues: User[]) =>
  csvOf(tableOf(messages, colleagues, keptAsText));
