import { TZDate, tzOffset } from "@date-fns/tz";
import { DAY, HOUR, MINUTE, SECOND } from "../../functions/src/contract/limits";
import { parseDay, type DayOrder } from "../../functions/src/contract/written-day";

/** Hours ahead of UTC. */
const ZONES: Record<string, number> = {
  ...{ Z: 0, UTC: 0, GMT: 0, WET: 0, WEST: 1, CET: 1, CEST: 2, MEZ: 1, MESZ: 2, EET: 2, EEST: 3 },
  ...{ EST: -5, EDT: -4, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7, JST: 9, AEST: 10, AEDT: 11 },
};

/** These name other zones too, so they are taken only where the company's clock agrees. */
const AMBIGUOUS_ZONES: Record<string, number[]> = { BST: [1], CST: [-6, 8], IST: [1, 2, 5.5] };

const CLOCK =
  /T?(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d(?:[.,]\d+)?))? ?(?:(?<half>[AP])\.? ?M\b\.?)? ?(?!UHR)(?<zone>[A-Z]{1,4}\b)? ?(?:(?<sign>[+-])(?<hours>\d\d?):?(?<minutes>\d\d)?\b)?/;

/** Beside its numbers, a day may be written with a month, a weekday and little else. */
const DAY_WORDS =
  /\b(JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC|MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*|(?<=\d)(ST|ND|RD|TH)\b|\b(AT|OF|UHR)\b|[年月日]/g;

/** A spreadsheet's own count of days, which it saves where a cell has lost its date format. */
const serialToIso = (serial: string) =>
  new Date(Date.UTC(1899, 11, 30) + Math.round((Number(serial.replace(",", ".")) * DAY) / SECOND) * SECOND)
    .toISOString()
    .slice(0, serial.length > 5 ? 19 : 10);

const normalise = (written: string) =>
  written
    .normalize("NFKC")
    .toUpperCase()
    .replace("−", "-")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^\d{5}([.,]\d+)?$/, serialToIso)
    .replace(/^\d{10}(\d{3})?$/, (unixTime) => new Date(Number(unixTime.padEnd(13, "0"))).toISOString());

/** The text less its time, with a year of two digits made whole. */
const withoutTime = (text: string) =>
  text.replace(CLOCK, " ").replace(/^(\d\d?[./ -]+(?:\d\d?|[A-Z]{3,})[./ -]+)(\d\d)\b/, "$120$2");

/** What a value says of its column's order, or "unclear" if it could be read both ways. */
export function detectDayOrder(written: string): DayOrder | "unclear" | undefined {
  const [, first = 0, second = 0] =
    /^\D*(\d\d?)[./ -]+(\d\d?)[./ -]+\d{4}/.exec(withoutTime(normalise(written)))?.map(Number) ?? [];
  if (first === second) return undefined;
  return first > 12 ? "day-first" : second > 12 ? "month-first" : "unclear";
}

export const readDay = (written: string, order?: DayOrder) =>
  parseDay(withoutTime(normalise(written)), order);

/** Minutes ahead of UTC: undefined if the clock names no zone, and NaN if it names one that we cannot tell. */
function zoneOffset(
  { zone, sign, hours, minutes = "0" }: Record<string, string | undefined>,
  companyOffset: number,
) {
  if (sign) return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  if (!zone) return undefined;
  return AMBIGUOUS_ZONES[zone]?.includes(companyOffset / 60) ? companyOffset : (ZONES[zone] ?? NaN) * 60;
}

/** The instant in ISO 8601, or nothing if any part of the text is not understood. `timeZone` is for one that names none. */
export function parseTimestamp(written: string, timeZone: string, order?: DayOrder) {
  const text = normalise(written);
  const [dayText, clock = {}] = [withoutTime(text), CLOCK.exec(text)?.groups];
  const day = parseDay(dayText, order);
  const hasLeftovers =
    /\p{L}/u.test(dayText.replace(DAY_WORDS, "")) || (dayText.match(/\d+/g) ?? []).length > 3;
  // At noon, a bare day is the same day for nearly every reader.
  const [hour = 12, minute = 0, second = 0] = [clock.hour, clock.minute, clock.second].map((part) =>
    part ? Number(part.replace(",", ".")) : undefined,
  );
  if (!day || hasLeftovers || hour > (clock.half ? 12 : 23) || minute > 59 || second >= 60) return undefined;

  const hours = clock.half ? (hour % 12) + (clock.half === "P" ? 12 : 0) : hour;
  const asIfUtc = new Date(Date.parse(day) + hours * HOUR + minute * MINUTE);
  const offset = zoneOffset(
    clock,
    clock.zone && clock.zone in AMBIGUOUS_ZONES ? tzOffset(timeZone, asIfUtc) : NaN,
  );
  const start =
    offset === undefined
      ? new TZDate(
          asIfUtc.getUTCFullYear(),
          asIfUtc.getUTCMonth(),
          asIfUtc.getUTCDate(),
          hours,
          minute,
          timeZone,
        ).getTime()
      : asIfUtc.getTime() - offset * MINUTE;
  return Number.isNaN(start) ? undefined : new Date(start + Math.round(second * SECOND)).toISOString();
}
