import { toFieldErrors } from "../../functions/src/contract/fields";
import {
  importedRowSchema,
  REFERENCE,
  type ImportedRow,
  type LeftOut,
} from "../../functions/src/contract/import";
import { UTM_NAMES } from "../../functions/src/contract/site";
import type { Target } from "./columns";
import { parseTimestamp } from "./timestamp";
import type { Plan } from "./plan";
import type { SheetRow } from "./sheet";

/** Flamingo's, in any language, before whatever a spreadsheet might take for a formula. */
const WARNING = /^[([（][^\n]{0,200}?https?:\/\/[^\n]{0,200}?[)\]）]\s*(?=[=+\-@])/;
const IS_WARNING = /contactform7\.com|security|warning/i;

/** Our export's, and many others', before a formula's sign or a number that must stay as typed. */
const APOSTROPHE = /^'(?=[=+\-@＝＋－＠\t]|[\d.,/-]+$)/;

const unescapeFormula = (cell: string) =>
  cell
    .trim()
    .replace(WARNING, (warning) => (IS_WARNING.test(warning) ? "" : warning))
    .replace(APOSTROPHE, "");

/** All but the first word is the last name, so the two together read as the name did. */
function splitName(name: string) {
  const [, firstName, lastName] = /^(\S*)\s*(.*)$/s.exec(name) ?? [];
  return { firstName, lastName };
}

export type ReadRow = { enquiry: ImportedRow } | { leftOut: LeftOut };

export function readRow(
  { number: row, cells }: SheetRow,
  headings: string[],
  { targets, order, timeZone }: Plan,
): ReadRow {
  const leaveOut = (reason: string) => ({ leftOut: { row, reason } });
  if (cells.slice(headings.length).some((cell) => cell.trim()))
    return leaveOut(
      "It has more cells than there are headings. Perhaps a text with the separator in it lacks its quotes",
    );

  const values = cells.map(unescapeFormula);
  const readCell = (target: Target) => values[targets.indexOf(target)] ?? "";
  const written = `${readCell("date")} ${readCell("time")}`.trim();
  if (!readCell("date")) return leaveOut("It has no date");
  const createdAt = parseTimestamp(written, timeZone, order);
  if (!createdAt)
    return leaveOut(`“${written.slice(0, 60)}” is not a date and time that can be read for certain`);

  const hasOwnNames = Boolean(readCell("firstName") || readCell("lastName"));
  const isKeptAsText = (target: Target) => target === "text" || (target === "name" && hasOwnNames);
  const extras = targets.flatMap((target, column) =>
    isKeptAsText(target) && values[column]
      ? [headings[column]?.replace(/:$/, ""), values[column]].filter(Boolean).join(": ")
      : [],
  );
  const reference = readCell("reference").toUpperCase();
  const checked = importedRowSchema.safeParse({
    row,
    createdAt,
    ...(REFERENCE.test(reference) && { reference }),
    ...(hasOwnNames
      ? { firstName: readCell("firstName"), lastName: readCell("lastName") }
      : splitName(readCell("name"))),
    company: readCell("company"),
    email: /<(.+)>$/.exec(readCell("email"))?.[1] ?? readCell("email"),
    phone: readCell("phone"),
    topic: readCell("topic"),
    description: readCell("description"),
    extras: extras.join("\n"),
    source: {
      page: readCell("page") || null,
      referrer: readCell("referrer") || null,
      utm: Object.fromEntries(
        UTM_NAMES.map((name) => [name, readCell(`utm_${name}`)] as const).filter(([, value]) => value),
      ),
    },
  });
  return checked.success
    ? { enquiry: checked.data }
    : leaveOut(Object.values(toFieldErrors(checked.error)).join(". "));
}
