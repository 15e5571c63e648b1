import * as z from "zod/mini";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

export type DayOrder = "day-first" | "month-first";

function numbersOf(typed: string, order?: DayOrder) {
  const parts = typed.toLowerCase().match(/\d+|[a-z]{3,}/g) ?? [];
  const named = parts.map((part) => MONTHS.indexOf(part.slice(0, 3))).find((index) => index >= 0);
  const [first = "", second = "", third = ""] = parts.filter((part) => /\d/.test(part));
  if (named !== undefined)
    return first.length === 4 ? [first, named + 1, second] : [second, named + 1, first];
  if (first.length === 4) return [first, second, third];

  const settled = +first > 12 || +first === +second ? "day-first" : +second > 12 ? "month-first" : order;
  return settled === "day-first" ? [third, second, first] : settled ? [third, first, second] : [];
}

/** The ISO day that a text begins with. Nothing for 3/4/2027, unless `order` settles it. */
export function readDay(typed: string, order?: DayOrder) {
  const numbers = numbersOf(typed.normalize("NFKC"), order);
  return z.iso.date().safeParse(numbers.map((part) => String(part).padStart(2, "0")).join("-")).data;
}
