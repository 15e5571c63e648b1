import { useMemo } from "react";
import { useNow } from "~/browser/use-now";
import { scopeOf, type Filters } from "~/inbox/data/select/scope";
import { useInbox } from "~/inbox/data/sync/inbox-context";
import { companyDayOf } from "~/inbox/facets/period";

/** The same object for as long as the filters are, whatever else in the address changes. */
export function useScope({ view, unreadOnly, topic, facets }: Filters, isSearch = false) {
  const { userId, topics } = useInbox();
  const now = useNow();
  // Most lists need no day, and a first look at a time zone is slow.
  const today = facets.period ? companyDayOf(now) : "";
  const filters = JSON.stringify({ view, unreadOnly, topic, facets });
  return useMemo(
    () => scopeOf(JSON.parse(filters) as Filters, { userId, topics, today }, isSearch),
    [filters, userId, topics, today, isSearch],
  );
}
