import { DAY, HOUR } from "@contract/limits";
import type { Row } from "@contract/row";

export const HANDLING_BANDS = [
  { id: "4-hours", label: "Under 4 hours", below: 4 * HOUR },
  { id: "1-day", label: "4 to 24 hours", below: DAY },
  { id: "3-days", label: "1 to 3 days", below: 3 * DAY },
  { id: "longer", label: "Over 3 days", below: Infinity },
];

export const bandOf = (duration: number) => HANDLING_BANDS.find(({ below }) => duration < below)!;

const sinceArrival = ({ createdAt }: Row, time: string | null) =>
  Math.max(0, Date.parse(time ?? createdAt) - Date.parse(createdAt));

export const timeToHandle = (row: Row) => sinceArrival(row, row.handledAt);
export const timeToReply = (row: Row) => sinceArrival(row, row.firstRepliedAt);
