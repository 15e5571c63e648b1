import { DAY } from "./durations";
import { DAYS_UNTIL_DISCARDED_ARE_ERASED } from "./limits";
import type { Message } from "./message";
import type { Settings } from "./settings";

/** From when the daily job would erase a message that is left as it is, if ever. */
export function erasureTimeOf(
  { status, spamReason, discardedAt, lastActivityAt }: Message,
  { retentionDays, erasesFilteredSpam }: Settings,
) {
  const after = (time: string, days: number) => Date.parse(time) + days * DAY;
  const isFiltered = status === "spam" && spamReason !== "admin";
  const times = [
    discardedAt && after(discardedAt, DAYS_UNTIL_DISCARDED_ARE_ERASED),
    isFiltered && erasesFilteredSpam && after(lastActivityAt, DAYS_UNTIL_DISCARDED_ARE_ERASED),
    retentionDays && after(lastActivityAt, retentionDays),
  ].filter((time) => typeof time === "number");
  return times.length > 0 ? Math.min(...times) : undefined;
}
