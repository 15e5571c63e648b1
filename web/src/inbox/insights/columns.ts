import { addDays, addMonths, mondayOf, type Period } from "~/inbox/facets/period";

/** More would leave no room for their numbers. */
const MOST_COLUMNS = 16;

const afterMonths = (months: number) => (day: string) =>
  addMonths(day, months - ((Number(day.slice(5, 7)) - 1) % months));

/** Each with the first day of the one that follows a day. */
const UNITS = [
  { unit: "day", next: (day: string) => addDays(day, 1) },
  { unit: "week", next: (day: string) => addDays(mondayOf(day), 7) },
  { unit: "month", next: afterMonths(1) },
  { unit: "quarter", next: afterMonths(3) },
  { unit: "year", next: afterMonths(12) },
  { unit: "decade", next: (day: string) => `${Number(day.slice(0, 3)) + 1}0-01-01` },
] as const;

export type Unit = (typeof UNITS)[number]["unit"];

function cut({ from: first, to: last }: Period, next: (day: string) => string) {
  const parts: Period[] = [];
  for (let from = first; from <= last && parts.length <= MOST_COLUMNS; from = next(from)) {
    const to = addDays(next(from), -1);
    parts.push({ from, to: to < last ? to : last });
  }
  return parts;
}

/** A period in the smallest unit that fits. The first and last part may be less than a whole one. */
export function columnsOf(period: Period, today: string) {
  const { unit, next } = UNITS.find((each) => cut(period, each.next).length <= MOST_COLUMNS)!;
  const columns = cut(period, next).map((part) => ({
    period: part,
    isCurrent: part.from <= today && today <= part.to,
  }));
  return { unit, columns };
}
