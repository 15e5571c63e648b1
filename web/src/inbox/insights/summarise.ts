import { DAY, HOUR, MINUTE } from "@contract/durations";
import type { Message } from "@contract/message";
import { GENUINE } from "@contract/queries";

const NAMED_SHARES = 6;
const OLDEST_SHOWN = 4;

const HANDLING_BANDS = [
  { label: "Under 4 hours", below: 4 * HOUR },
  { label: "4 to 24 hours", below: DAY },
  { label: "1 to 3 days", below: 3 * DAY },
  { label: "Over 3 days", below: Infinity },
];

export interface Share {
  label: string;
  amount: number;
  /** Stands for several values, or for none. */
  isRest?: boolean;
}

/** Monday at midnight on the reader's clock. Counted in calendar days, since not every week has 168 hours. */
function weekStart(now: number, weeksAgo: number) {
  const today = new Date(now);
  const sinceMonday = (today.getDay() + 6) % 7;
  return new Date(
    today.getFullYear(),
    today.getMonth(),
    today.getDate() - sinceMonday - 7 * weeksAgo,
  ).getTime();
}

function sharesOf(values: (string | null)[], labelForNone: string): Share[] {
  const amounts = new Map<string, number>();
  for (const value of values) if (value) amounts.set(value, (amounts.get(value) ?? 0) + 1);
  const ranked = [...amounts]
    .map(([label, amount]) => ({ label, amount }))
    .sort((a, b) => b.amount - a.amount || a.label.localeCompare(b.label));
  const rest = ranked.length > NAMED_SHARES + 1 ? ranked.splice(NAMED_SHARES) : [];
  return [
    ...ranked,
    {
      label: `${rest.length} others`,
      amount: rest.reduce((sum, { amount }) => sum + amount, 0),
      isRest: true,
    },
    { label: labelForNone, amount: values.filter((value) => !value).length, isRest: true },
  ].filter(({ amount }) => amount > 0);
}

function medianOf(sorted: number[]) {
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

/** "6 h 40 min", "2 d 3 h". */
export function preciseDuration(duration: number) {
  const minutes = Math.round(duration / MINUTE);
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return `${minutes} min`;
  return hours < 24 ? `${hours} h ${minutes % 60} min` : `${Math.floor(hours / 24)} d ${hours % 24} h`;
}

/** The figures for the last `weekCount` weeks, this one included. Spam and Trash are left out. */
export function summarise(messages: readonly Message[], weekCount: number, now: number) {
  const weeks = Array.from({ length: weekCount }, (_, index) => ({
    start: weekStart(now, weekCount - 1 - index),
    amount: 0,
  }));
  const since = weekStart(now, weekCount - 1);
  const enquiries = messages.filter(
    ({ status, createdAt }) => GENUINE.includes(status) && Date.parse(createdAt) >= since,
  );
  for (const { createdAt } of enquiries) {
    const time = Date.parse(createdAt);
    const week = weeks.findLast(({ start }) => start <= time);
    if (week) week.amount++;
  }

  const handlingTimes = enquiries
    .flatMap(({ createdAt, handledAt }) => (handledAt ? Date.parse(handledAt) - Date.parse(createdAt) : []))
    .sort((a, b) => a - b);
  const bandOf = (time: number) => HANDLING_BANDS.find(({ below }) => time < below);
  const waiting = messages
    .filter(({ status }) => status === "open")
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt));

  return {
    since,
    total: enquiries.length,
    weeks,
    topics: sharesOf(
      enquiries.map(({ topic }) => topic),
      "No topic",
    ),
    pages: sharesOf(
      enquiries.map(({ source }) => source.page),
      "Unknown",
    ),
    handled: handlingTimes.length,
    medianHandlingTime: medianOf(handlingTimes),
    handlingBands: HANDLING_BANDS.map((band) => ({
      label: band.label,
      amount: handlingTimes.filter((time) => bandOf(time) === band).length,
    })),
    waiting: waiting.length,
    oldestWaiting: waiting.slice(0, OLDEST_SHOWN),
  };
}
