import type { Status } from "@contract/message";
import { GENUINE, type View } from "@contract/queries";
import { Link } from "react-router-dom";
import type { SearchResults } from "~/inbox/data/use-search";
import { pathTo, type InboxParams } from "~/inbox/navigation/params";
import { VIEW_LOOKS } from "~/inbox/navigation/views";
import { figure } from "~/inbox/wording/words";

const HOMES: { view: View; statuses: readonly Status[] }[] = [
  { view: "inbox", statuses: GENUINE },
  { view: "spam", statuses: ["spam"] },
  { view: "trash", statuses: ["trash"] },
];

interface MatchesElsewhereProps {
  params: InboxParams;
  counts: SearchResults["elsewhere"];
}

/** Points to what the search finds outside the view and its filters. */
export function MatchesElsewhere({ params: { search, searchesText }, counts }: MatchesElsewhereProps) {
  return HOMES.map(({ view, statuses }) => {
    const more = statuses.reduce((sum, status) => sum + (counts[status] ?? 0), 0);
    return (
      more > 0 && (
        <Link key={view} to={pathTo({ view, search, searchesText })} className="link py-1 whitespace-nowrap">
          {figure(more)} more in {VIEW_LOOKS[view].name}
        </Link>
      )
    );
  });
}
