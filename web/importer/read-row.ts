import {
  LONG_RUN_OF_MARKS,
  lookupEmailSchema,
  normalise,
  toFieldErrors,
} from "../../functions/src/contract/fields";
import {
  importedRowSchema,
  REFERENCE,
  spellIdentity,
  stripControls,
  toIdentity,
  type Identity,
  type ImportedRow,
  type LeftOut,
} from "../../functions/src/contract/import";
import { MAX_LENGTH } from "../../functions/src/contract/limits";
import { parseAddressList } from "../../functions/src/contract/mail";
import { LEADING_TITLES, splitName } from "../../functions/src/contract/name";
import { findPhoneNumbers, isDamagedPhone } from "../../functions/src/contract/phone";
import { UTM_NAMES } from "../../functions/src/contract/site";
import { toFormerTargets, type Target } from "./columns";
import type { Plan } from "./plan";
import type { SheetRow } from "./sheet";
import { hasTime, parseTimestamp } from "./timestamp";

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

/** An address or a number is looked for this far into its cell. */
const SEARCHED_LENGTH = 1_000;

/** In "ana ruiz@example.com", what looks like an address is someone else's. */
const BROKEN_ADDRESS = /^[\p{L}\p{N}._-]+[\s,]+[^\s<(]+@/u;

function readEmail(cell: string) {
  const start = cell.slice(0, SEARCHED_LENGTH);
  const { addresses, invalid } = parseAddressList(BROKEN_ADDRESS.test(start) ? "" : start);
  return {
    email: addresses[0] ?? "",
    isWhole: addresses.length === 1 && invalid.length === 0 && start === cell,
  };
}

function readPhone(cell: string) {
  // A program that took it for a number saves 447900123456.0.
  const typed = cell.replace(/^(\d{7,})[.,]00?$/, "$1");
  const numbers = findPhoneNumbers(typed.slice(0, SEARCHED_LENGTH));
  const isWhole = numbers.length === 1 && typed.length <= MAX_LENGTH.phone;
  const first = numbers.find(({ number }) => number.length <= MAX_LENGTH.phone)?.number;
  return { phone: isWhole ? typed : (first ?? ""), isWhole };
}

/** A row's cells, by what they become. */
function createCellReader(values: string[], headings: string[], targets: Target[]) {
  const readCell = (target: Target) => values[targets.indexOf(target)] ?? "";
  const hasOwnNames = Boolean(readCell("firstName") || readCell("lastName"));
  /** The lines for the end of the message: the columns that have no field, and those of `alsoKept`. */
  const listExtras = (alsoKept: Partial<Record<Target, boolean>> = {}) =>
    values
      .flatMap((value, column) => {
        const target = targets[column] ?? "nothing";
        const isKept = target === "text" || (target === "name" && hasOwnNames) || alsoKept[target];
        return isKept && value ? [headings[column]?.replace(/:$/, ""), value].filter(Boolean).join(": ") : [];
      })
      .join("\n");
  return { readCell, hasOwnNames, listExtras };
}

/** The fields of a row. What a field cannot take whole is kept in the text, so that one odd cell costs no enquiry. */
function readFields({ readCell, hasOwnNames, listExtras }: ReturnType<typeof createCellReader>) {
  const [address, number] = [readEmail(readCell("email")), readPhone(readCell("phone"))];
  const kept: Partial<Record<Target, boolean>> = { email: !address.isWhole, phone: !number.isWhole };
  function readShort(target: Target, limit: number) {
    kept[target] = readCell(target).length > limit;
    return kept[target] ? "" : readCell(target);
  }

  const name = readShort("name", MAX_LENGTH.name);
  const { company: namedCompany = "", ...names } = hasOwnNames
    ? { firstName: readShort("firstName", MAX_LENGTH.name), lastName: readShort("lastName", MAX_LENGTH.name) }
    : splitName(name, address.email);
  kept.name ||= name.split(/, ?/).some((part) => LEADING_TITLES.test(part)) && names.firstName !== name;
  const company = readShort("company", MAX_LENGTH.company) || namedCompany;
  kept.name ||= namedCompany !== "" && namedCompany !== company;
  const reference = readCell("reference").toUpperCase();
  return {
    ...(REFERENCE.test(reference) && { reference }),
    ...names,
    company,
    email: address.email,
    phone: number.phone,
    topic: readShort("topic", MAX_LENGTH.topic),
    description: readCell("description"),
    extras: listExtras(kept),
    source: {
      page: readCell("page") || null,
      referrer: readCell("referrer") || null,
      utm: Object.fromEntries(
        UTM_NAMES.map((name) => [name, readCell(`utm_${name}`)] as const).filter(([, value]) => value),
      ),
    },
  };
}

const MAX_FORMER_LENGTH = MAX_LENGTH.description + MAX_LENGTH.topic + 2 * MAX_LENGTH.name;

/** What version 0.2.0 made of the same cells. It took each as it stood, and knew fewer ways to write a date. */
function readFormerIdentity(
  values: string[],
  headings: string[],
  plan: Plan,
  readTime: string,
): Identity | undefined {
  const { readCell, hasOwnNames, listExtras } = createCellReader(values, headings, plan.targets);
  const time = readCell("time").includes(":") ? readCell("time") : "";
  const order = plan.order === "year-first" ? "day-first" : plan.order;
  const isSameTime = time === readCell("time") && order === plan.order;
  const createdAt = isSameTime
    ? readTime
    : parseTimestamp(`${readCell("date")} ${time}`, plan.timeZone, order);
  const [, ...nameParts] = /^(\S*)\s*(.*)$/s.exec(readCell("name"))!;
  const names = hasOwnNames ? [readCell("firstName"), readCell("lastName")] : nameParts;
  const text = readCell("description") || `${readCell("topic")} ${listExtras({ time: !time })}`;
  const words = [text, ...names].join(" ");
  // It refused these.
  if (!createdAt || LONG_RUN_OF_MARKS.test(words) || [...words.normalize()].length > MAX_FORMER_LENGTH)
    return undefined;
  const typed = readCell("email").slice(0, MAX_LENGTH.email);
  const address = lookupEmailSchema.safeParse(/<(.+)>$/.exec(typed)?.[1] ?? typed).data;
  return {
    sender: address ?? readCell("phone").slice(0, MAX_LENGTH.phone),
    createdAt,
    name: names.map(normalise).join(" "),
    text: text.normalize(),
  };
}

/** The same for two rows that the server would take for one enquiry. */
export const toIdentityKey = (identity: Identity) => spellIdentity(identity, (email) => email.toLowerCase());

/** `warning` says what was wrong with a row that can be imported all the same. */
export type ReadRow = { enquiry: ImportedRow; warning?: string } | { leftOut: LeftOut };

export function createRowReader(headings: string[], plan: Plan) {
  // The message's column may have been chosen by hand then, or left as it was suggested.
  const formerTargets = toFormerTargets(headings, plan.targets);
  const formerPlans =
    String(formerTargets) === String(plan.targets) ? [plan] : [plan, { ...plan, targets: formerTargets }];

  return function readRow({ number: row, cells }: SheetRow): ReadRow {
    const leaveOut = (reason: string) => ({ leftOut: { row, reason } });
    if (cells.slice(headings.length).some((cell) => cell.trim()))
      return leaveOut(
        "It has more cells than there are headings. Perhaps a text with the separator in it lacks its quotes",
      );

    const values = cells.map(unescapeFormula);
    const reader = createCellReader(values.map(stripControls), headings, plan.targets);
    const { readCell } = reader;
    const written = `${readCell("date")} ${readCell("time")}`.trim();
    if (!readCell("date")) return leaveOut("It has no date");
    const createdAt = parseTimestamp(written, plan.timeZone, plan.order);
    if (!createdAt)
      return leaveOut(`“${written.slice(0, 60)}” is not a date and time that can be read for certain`);

    const fields = readFields(reader);
    const problems = [
      !fields.email && readCell("email").includes("@") && "Email is invalid",
      isDamagedPhone(readCell("phone")) &&
        `The phone number ${readCell("phone").slice(0, 20)} was damaged by the spreadsheet`,
    ].filter(Boolean);
    if (problems.length > 0 && !fields.email && !fields.phone) return leaveOut(problems.join(". "));

    const isDayOnly = Date.parse(createdAt) > Date.now() && !hasTime(written);
    const checked = importedRowSchema.safeParse({
      row,
      createdAt,
      ...(isDayOnly && { isDayOnly }),
      ...fields,
    });
    if (!checked.success) return leaveOut(Object.values(toFieldErrors(checked.error)).join(". "));

    const enquiry = checked.data;
    const key = toIdentityKey(toIdentity(enquiry));
    const formerly = formerPlans
      .flatMap((each) => readFormerIdentity(values, headings, each, createdAt) ?? [])
      .filter((identity) => toIdentityKey(identity) !== key);
    if (formerly.length > 0) enquiry.formerly = formerly;
    return { enquiry, ...(problems[0] && { warning: `${problems[0]}, so it is kept only in the text` }) };
  };
}
