import type { Row } from "@contract/row";
import { bandOf, timeToHandle } from "./handling";
import { periodOf, timesOf } from "./period";
import { sourceOf } from "./source";

/** The filters that need the index, by their names in the address. The last five come from figures in Insights. */
export const FACETS = [
  "owner",
  "period",
  "outcome",
  "date",
  "source",
  "campaign",
  "page",
  "handled",
  "replied",
] as const;

export type Facets = Partial<Record<(typeof FACETS)[number], string>>;

/** Asks for messages that have no topic, owner, outcome or page. */
export const NONE = "(none)";

/** For `date`, `handled` and `replied`. */
export const ANY = "any";

export const hasFacets = (facets: Facets) => Object.values(facets).some(Boolean);

/** A test for each facet that is set. A source with no campaign named means those that have none. */
export function testsFor(facets: Facets, today: string) {
  const { owner, period, outcome, date, source, campaign, page, handled, replied } = facets;
  const days = periodOf(period, today);
  const times = days && timesOf(days);
  const tests: (((row: Row) => boolean) | "" | undefined)[] = [
    times && (({ createdAt }) => createdAt >= times.from && createdAt < times.until),
    owner && ((row) => (row.ownerId ?? NONE) === owner),
    outcome && ((row) => (row.outcome?.kind ?? NONE) === outcome),
    date && (({ courseDate }) => (date === ANY ? courseDate !== null : courseDate === date)),
    source && ((row) => sourceOf(row) === source),
    (source ?? campaign) && ((row) => (row.utmCampaign || undefined) === campaign),
    page && ((row) => (row.page || NONE) === page),
    handled && ((row) => row.handledAt !== null && [ANY, bandOf(timeToHandle(row)).id].includes(handled)),
    replied && ((row) => row.firstRepliedAt !== null),
  ];
  return tests.filter((test) => typeof test === "function");
}
