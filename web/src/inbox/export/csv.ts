import type { Message } from "@contract/message";
import type { User } from "@contract/user";
import { stringify } from "csv-stringify/browser/esm/sync";
import { tableOf } from "./columns";

/** Excel would read 020794601 as a number and drop its zero. */
const keptAsText = (typed?: string | null) => (typed && /^[\d.,/-]+$/.test(typed) ? `'${typed}` : typed);

export function toCsv(messages: Message[], admins: User[]) {
  return stringify(tableOf(messages, admins, keptAsText), {
    bom: true,
    record_delimiter: "windows",
    quoted_string: true,
    escape_formulas: true,
  });
}
