import { DAY, TRASH_RETENTION_DAYS } from "../contract/limits";
import { queries } from "../contract/queries";
import { readSettings } from "../store/settings";
import { eraseMatching } from "./erase";

/** The daily job. */
export async function eraseOldMessages() {
  const daysAgo = (days: number) => new Date(Date.now() - days * DAY);
  const { retentionDays, erasesFilteredSpam } = await readSettings();
  const monthAgo = daysAgo(TRASH_RETENTION_DAYS);
  return {
    discarded: await eraseMatching(queries.discardedBy(monthAgo)),
    filtered: erasesFilteredSpam ? await eraseMatching(queries.filteredBy(monthAgo)) : 0,
    pastRetention: retentionDays ? await eraseMatching(queries.quietSince(daysAgo(retentionDays))) : 0,
  };
}
