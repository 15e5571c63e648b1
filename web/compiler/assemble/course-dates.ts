import { TZDate } from "@date-fns/tz";
import { DAY } from "../../../functions/src/contract/limits";
import { dateKey } from "../../schema/course";
import { lettersOf } from "../../schema/spelling";
import type { Item } from "../resolve/resolve-content";
import { formatsFor } from "./formats";

/** When that day ends in that zone. */
function endOf(day: string, timeZone: string) {
  const [year = 0, month = 0, date = 0] = day.split("-").map(Number);
  return new TZDate(year, month - 1, date + 1, timeZone).getTime();
}

/** A course's dates that have not begun, soonest first. A page drops each by itself once it has. */
export function upcomingDates({ id, dates }: Item<"courses">, company: Item<"company">, now: Date) {
  const formats = formatsFor(company);
  return dates
    .map((date) => {
      const { start, end = start, place, hours, price, availability, sample } = date;
      const length = (Date.parse(end) - Date.parse(start)) / DAY + 1;
      return {
        ...{ start, end, place, hours, availability, sample, amount: price },
        isOnline: lettersOf(place).startsWith("online"),
        days: formats.days(start, end),
        length:
          length > 1
            ? `${length} days, ${formats.weekday(start)} to ${formats.weekday(end)}`
            : `1 day, ${formats.weekday(start)}`,
        price: price === undefined ? undefined : formats.price(price),
        closesAt: endOf(start, company.timeZone),
        calendar: `/calendar/${id}-${dateKey(date)}.ics`,
      };
    })
    .filter(({ closesAt }) => closesAt > now.getTime())
    .sort((a, b) => a.start.localeCompare(b.start));
}

export type CourseDate = ReturnType<typeof upcomingDates>[number];

/** The days on which a course begins, for the inbox's filter. */
export function courseDays(courses: { dates: { items: CourseDate[] } }[], company: Item<"company">) {
  const days = new Set(courses.flatMap(({ dates }) => dates.items.map(({ start }) => start)));
  const formats = formatsFor(company);
  return [...days].sort().map((day) => ({ day, label: formats.days(day, day) }));
}
