import type { User } from "@contract/user";
import { stringify } from "csv-stringify/browser/esm/sync";
import { tableOf, type Exported } from "./columns";

/** Excel would read 020794601 as a number and drop its zero. */
const keptAsText = (typed?: string | null) => (typed && /^[\d.,/-]+$/.test(typed) ? `'${typed}` : typed);

export function toCsv(messages: Exported[], admins: User[]) {
  return stringify(tableOf(messages, admins, keptAsText), {
    bom: true,
    record_delimiter: "windows",
    quoted_string: true,
    escape_formulas: true,
  });
}
