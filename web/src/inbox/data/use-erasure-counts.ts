import { DAY } from "@contract/limits";
import { queries, sentBy, type QuerySpec } from "@contract/queries";
import { useInbox } from "~/inbox/data/sync/inbox-context";

const daysAgo = (days: number) => new Date(Date.now() - days * DAY);

/** Returns how to count what an erasure would take, without reading it. */
export function useErasureCounts() {
  const { db } = useInbox();
  const total = async (...specs: QuerySpec[]) =>
    (await Promise.all(specs.map(db.count))).reduce((sum, each) => sum + each);
  return {
    fromSender: (emailKey: string) => total(...sentBy(emailKey)),
    ofImport: (importId: string) => total(queries.fromImport(importId)),
    olderThan: (days: number) => total(queries.quietSince(daysAgo(days))),
    filteredBefore: (days: number) => total(queries.filteredBy(daysAgo(days))),
  };
}
