import { TZDate, tzOffset } from "@date-fns/tz";
import { toLatinDigits } from "../../functions/src/contract/digits";
import { DAY, HOUR, MINUTE, SECOND } from "../../functions/src/contract/limits";
import { parseDay } from "../../functions/src/contract/written-day";
import { translateDay } from "./month-names";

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
  /\b(JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC|MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*|(?<=\d)(ST|ND|RD|TH)\b|\b(AT|OF|UHR|UM|KLO?)\b|[年月日]/g;

/** A spreadsheet's own count of days, which it saves where a cell has lost its date format. */
const serialToIso = (serial: string) =>
  new Date(Date.UTC(1899, 11, 30) + Math.round((Number(serial.replace(",", ".")) * DAY) / SECOND) * SECOND)
    .toISOString()
    .slice(0, serial.length > 5 ? 19 : 10);

/** No date is this long, and the patterns below would be slow on what is. */
const MAX_DATE_LENGTH = 150;

/** 14.07 or 14h07, which can be told from a day only because one comes before it. */
const DOTTED_CLOCK = /^([^\d:]*\d+(?:[^\d:]+\d+){1,2}?[^\d:]*[ T])(\d\d?)[.H](\d\d)(?:\.(\d\d))?(?!\d|\.\d)/;

/** ISO 8601 without its separators: 20240305T140700Z. */
const COMPACT = /^(\d{8}|\d{4}-\d\d-\d\d(?=T))[T _-]?(\d\d)(\d\d)(\d\d)?(?![\d:])/;

/** Beside an offset, a zone's name adds nothing: +0100 (CET). */
const NAME_AFTER_OFFSET = /(:\d\d\S* ?[A-Z]* ?[+-]\d\d:?\d\d|\dZ) ?(?:[([].*[)\]]|[A-Z]{2,5})$/;

const normalise = (written: string) =>
  toLatinDigits(written.trim().length > MAX_DATE_LENGTH ? "" : written.trim())
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\p{Cf}/gu, "")
    .replace("−", "-")
    .replace(/\s+/g, " ")
    .replace(/^\d{5}([.,]\d+)?$/, serialToIso)
    .replace(/^\d{10}(\d{3})?$/, (unixTime) => new Date(Number(unixTime.padEnd(13, "0"))).toISOString())
    .replace(
      COMPACT,
      (_, day: string, hour: string, minute: string, second = "00") => `${day} ${hour}:${minute}:${second}`,
    )
    .replace(
      DOTTED_CLOCK,
      (_, day: string, ...clock: string[]) => `${day}${clock[0]}:${clock[1]}:${clock[2] ?? "00"}`,
    )
    .replace(/(?<= )(\d\d?)(?= ?[AP]\.?M\b)/, "$1:00")
    .replace(/(?:午前|上午|오전) ?([\d:]+)/, " $1 AM")
    .replace(/(?:午後|下午|오후) ?([\d:]+)/, " $1 PM")
    .replace(NAME_AFTER_OFFSET, "$1")
    .replace(/\(([A-Z]{1,4}(?:[+-][\d:]+)?)\)$/, "$1");

export const DATE_ORDERS = ["day-first", "month-first", "year-first"] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];

const toWholeYear = (year: string) => (year.length === 2 ? `${year < "70" ? 20 : 19}${year}` : year);

/** The day that a date in figures alone would be in each order that suits it. */
function readFigures(text: string) {
  const [, first, second, third] = /^\D*(\d\d?)[./ -]+(\d\d?)[./ -]+(\d{4}|\d\d?)(?!\d)/.exec(text) ?? [];
  if (!first || !second || !third) return [];
  const days = {
    "day-first": [toWholeYear(third), second, first],
    "month-first": [toWholeYear(third), first, second],
    "year-first": [toWholeYear(first), second, third],
  };
  return DATE_ORDERS.flatMap((order) => {
    const day = days[order][0]!.length === 4 && parseDay(days[order].join("-"));
    // Year first is the rare order, so it is not considered for a day that has not come.
    return day && !(order === "year-first" && Date.parse(day) > Date.now() + DAY) ? [{ order, day }] : [];
  });
}

const withoutTime = (text: string) => translateDay(text.replace(CLOCK, " ")).trim();

export const listReadings = (written: string) => readFigures(withoutTime(normalise(written)));

/** Where a month has its name, a year of two digits comes last. */
const SHORT_YEAR = /(?<=^\D*(?:\d\d?[./ -]+[A-Z]{3,}|[A-Z]{3,}[./ -]+\d\d?)[,./ -]+)\d\d$/;

function findDay(text: string, order?: DateOrder) {
  const readings = readFigures(text);
  if (readings.length === 0) return parseDay(text.replace(SHORT_YEAR, toWholeYear));
  const days = new Set(readings.map(({ day }) => day));
  return days.size === 1 ? [...days][0] : readings.find((each) => each.order === order)?.day;
}

export const readDay = (written: string, order?: DateOrder) =>
  findDay(withoutTime(normalise(written)), order);

export const hasTime = (written: string) => CLOCK.test(normalise(written));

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
export function parseTimestamp(written: string, timeZone: string, order?: DateOrder) {
  const text = normalise(written);
  const [dayText, clock = {}] = [withoutTime(text), CLOCK.exec(text)?.groups];
  const day = findDay(dayText, order);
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
