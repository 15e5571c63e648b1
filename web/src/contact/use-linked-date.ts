import type { ContactPage } from "@compiler/assemble/pages";
import { useSearchParams } from "react-router-dom";
import { useHydrated } from "~/browser/use-hydrated";
import { useUpcoming } from "~/browser/use-upcoming";

export type OfferedDate = ContactPage["courseDates"][number];

/** The course date that the address names, or word that it is no longer on offer. */
export function useLinkedDate(dates: OfferedDate[]) {
  const [parameters] = useSearchParams();
  const upcoming = useUpcoming(dates);
  // The page is built without a query.
  const day = useHydrated() && parameters.get("date");
  const date = upcoming.find(
    ({ topic, start, place }) =>
      start === day && topic === parameters.get("topic") && place === parameters.get("place"),
  );
  return { date, isDateGone: Boolean(day) && !date };
}
