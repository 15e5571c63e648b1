import * as z from "zod/mini";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

export type DayOrder = "day-first" | "month-first";

const monthIndex = (word: string) => MONTHS.findIndex((month) => month.startsWith(word));

function parseDayParts(typed: string, order?: DayOrder) {
  const lower = typed.toLowerCase().replace(/^\s*(\d{4})(\d\d)(\d\d)(?!\d)/, "$1-$2-$3");
  // Only three parts make the day: a "may" or a "march" in the words after it is no month.
  const parts = (lower.match(/\d+|\p{L}{3,}/gu) ?? [])
    .filter((part) => /\d/.test(part) || monthIndex(part) >= 0)
    .slice(0, 3);
  const named = parts.map(monthIndex).find((index) => index >= 0);
  const [first = "", second = "", third = ""] = parts.filter((part) => /\d/.test(part));
  if (named !== undefined)
    return first.length === 4 ? [first, named + 1, second] : [second, named + 1, first];
  if (first.length === 4) return [first, second, third];

  const settled = +first > 12 || +first === +second ? "day-first" : +second > 12 ? "month-first" : order;
  return settled === "day-first" ? [third, second, first] : settled ? [third, first, second] : [];
}

const daySchema = z.iso.date();

/** The ISO day that a text begins with. Nothing for 3/4/2027, unless `order` settles it. */
export function parseDay(typed: string, order?: DayOrder) {
  const numbers = parseDayParts(typed.normalize("NFKC"), order);
  return daySchema.safeParse(numbers.map((part) => String(part).padStart(2, "0")).join("-")).data;
}
