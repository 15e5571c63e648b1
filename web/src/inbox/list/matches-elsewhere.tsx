import { GENUINE, type View } from "@contract/queries";
import { Link } from "react-router-dom";
import { useKnownMessages } from "~/inbox/data/inbox-context";
import { pathTo, type Place } from "~/inbox/parts/place";
import { VIEW_LOOKS } from "~/inbox/parts/views";
import { figure } from "~/inbox/parts/words";
import { searchIn } from "./results";

const HOMES = [
  { view: "inbox", statuses: GENUINE },
  { view: "spam", statuses: ["spam"] },
  { view: "trash", statuses: ["trash"] },
] satisfies { view: View; statuses: typeof GENUINE }[];

/** Points to what the search finds outside the view and its filters. */
export function MatchesElsewhere({ place, shown }: { place: Place; shown: { id: string }[] }) {
  const known = useKnownMessages();
  const shownIds = new Set(shown.map(({ id }) => id));
  const found = searchIn([...known], known, place);

  return HOMES.map(({ view, statuses }) => {
    const more = found.filter(
      ({ id, status }) => (statuses as typeof GENUINE).includes(status) && !shownIds.has(id),
    );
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
