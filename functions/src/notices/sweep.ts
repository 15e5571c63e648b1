import { inGroups } from "../contract/limits";
import { queries } from "../contract/queries";
import { toQuery } from "../store/collections";
import { deliverNotices } from "./deliver";
import { sendSummary } from "./summary";

// Bounded so that a sweep ends in time even when every attempt hangs. The next takes the rest.
const SENT_AT_ONCE = 10;
const MAX_PER_SWEEP = 100;

/** Picks up what the trigger left: failures, leases that ran out, and triggers that never fired. */
export async function sweepNotices() {
  const { docs } = await toQuery(queries.noticesDueBy(new Date())).limit(MAX_PER_SWEEP).get();
  for (const group of inGroups(docs, SENT_AT_ONCE))
    await Promise.all(group.map(({ id }) => deliverNotices(id)));
  await sendSummary();
}
