import { formatNumber } from "@contract/figures";
import type { Status } from "@contract/message";
import { ACTIVE_STATUSES, type View } from "@contract/queries";
import { Link } from "react-router-dom";
import type { SearchResults } from "~/inbox/data/use-search";
import { pathTo, type InboxParams } from "~/inbox/navigation/params";
import { VIEW_LOOKS } from "~/inbox/navigation/views";

const HOMES: { view: View; statuses: readonly Status[] }[] = [
  { view: "inbox", statuses: ACTIVE_STATUSES },
  { view: "spam", statuses: ["spam"] },
  { view: "trash", statuses: ["trash"] },
];

interface MatchesElsewhereProps {
  params: InboxParams;
  results: SearchResults;
}

/** Points to what a search finds outside the view and its filters, or what filters find among handled messages. */
export function MatchesElsewhere({ params, results: { elsewhere, marker } }: MatchesElsewhereProps) {
  const { search, searchesText } = params;
  return HOMES.map(({ view: home, statuses }) => {
    const more = statuses.reduce((sum, status) => sum + (elsewhere[status] ?? 0), 0);
    const view = marker ? home : "all";
    const path = pathTo(marker ? { view, search, searchesText } : { ...params, view, messageId: null });
    const isFiltered = home === "inbox" && marker && ["inbox", "all"].includes(params.view);
    return (
      more > 0 && (
        <Link key={home} to={path} className="link py-1 whitespace-nowrap">
          {formatNumber(more)} more {isFiltered ? "without filters" : `in ${VIEW_LOOKS[view].name}`}
        </Link>
      )
    );
  });
}
