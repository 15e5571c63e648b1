import { GENUINE, type QuerySpec, type View } from "@contract/queries";
import { useMemo } from "react";
import { Link } from "react-router-dom";
import { useKnownMessages } from "~/inbox/data/inbox-context";
import { matches } from "~/inbox/data/matching";
import { pathTo, type Place } from "~/inbox/parts/place";
import { VIEW_LOOKS } from "~/inbox/parts/views";
import { figure } from "~/inbox/parts/words";
import { searchOutside } from "./results";

const HOMES = [
  { view: "inbox", statuses: GENUINE },
  { view: "spam", statuses: ["spam"] },
  { view: "trash", statuses: ["trash"] },
] satisfies { view: View; statuses: typeof GENUINE }[];

/** Points to what the search finds outside the view and its filters. */
export function MatchesElsewhere({ place, scope }: { place: Place; scope: QuerySpec }) {
  const known = useKnownMessages();
  const outOfScope = useMemo(() => known.filter((message) => !matches(scope, message)), [known, scope]);
  const found = searchOutside(outOfScope, known, place);

  return HOMES.map(({ view, statuses }) => {
    const more = found.filter(({ status }) => (statuses as typeof GENUINE).includes(status));
    return (
      more.length > 0 && (
        <Link
          key={view}
          to={pathTo({ view, search: place.search, searchesText: place.searchesText })}
          className="link py-1 whitespace-nowrap"
        >
          {figure(more.length)} more in {VIEW_LOOKS[view].name}
        </Link>
      )
    );
  });
}
