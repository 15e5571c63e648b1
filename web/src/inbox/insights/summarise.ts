import { ACTIVE_STATUSES } from "@contract/queries";
import type { Row } from "@contract/row";
import { bandOf, HANDLING_BANDS, timeToHandle, timeToReply } from "~/inbox/facets/handling";
import { periodBefore, timesOf, type Period } from "~/inbox/facets/period";
import { breakdownsFor, type Breakdown, type Group, type Names } from "./breakdowns";
import { columnsOf } from "./columns";
import { medianOf, tallyOf } from "./tally";

const OLDEST_SHOWN = 5;

export type Share = Group & { rows: Row[] };

function within(rows: Row[], period: Period) {
  const { from, until } = timesOf(period);
  return rows.filter(({ createdAt }) => createdAt >= from && createdAt < until);
}

function sharesOf(enquiries: Row[], { keyOf, groupOf }: Breakdown) {
  const shares = new Map<string | null, Share>();
  for (const row of enquiries) {
    const key = keyOf(row);
    const share = shares.get(key);
    if (share) share.rows.push(row);
    else shares.set(key, { ...groupOf(row), rows: [row] });
  }
  return [...shares.values()].sort(
    (a, b) =>
      Number(a.isNone ?? false) - Number(b.isNone ?? false) ||
      b.rows.length - a.rows.length ||
      `${a.label} ${a.detail ?? ""}`.localeCompare(`${b.label} ${b.detail ?? ""}`),
  );
}

const totalsOf = (enquiries: Row[]) => ({
  ...tallyOf(enquiries),
  medianFirstReply: medianOf(enquiries.filter((row) => row.firstRepliedAt).map(timeToReply)),
});

export type Totals = ReturnType<typeof totalsOf>;

/** The figures for the enquiries that arrived in a period. Spam and Trash are left out. */
export function summarise(rows: readonly Row[], period: Period, today: string, names: Names) {
  const genuine = rows.filter(({ status }) => ACTIVE_STATUSES.includes(status));
  const enquiries = within(genuine, period);
  const { unit, columns } = columnsOf(period, today);
  const breakdowns = breakdownsFor(names);
  const handlingTimes = enquiries.filter((row) => row.handledAt).map(timeToHandle);
  const waiting = genuine
    .filter(({ status }) => status === "open")
    .sort((a, b) => (a.createdAt < b.createdAt ? -1 : 1));

  return {
    totals: totalsOf(enquiries),
    totalsBefore: totalsOf(within(genuine, periodBefore(period))),
    unit,
    columns: columns.map((column) => ({ ...column, ...tallyOf(within(enquiries, column.period)) })),
    topics: sharesOf(enquiries, breakdowns.topics),
    sources: sharesOf(enquiries, breakdowns.sources),
    owners: sharesOf(enquiries, breakdowns.owners),
    pages: sharesOf(enquiries, breakdowns.pages),
    handled: handlingTimes.length,
    medianHandlingTime: medianOf(handlingTimes),
    handlingBands: HANDLING_BANDS.map((band) => ({
      ...band,
      amount: handlingTimes.filter((time) => bandOf(time) === band).length,
    })),
    waiting: waiting.length,
    oldestWaiting: waiting.slice(0, OLDEST_SHOWN),
  };
}

export type Summary = ReturnType<typeof summarise>;
