import { Link } from "react-router-dom";
import { FunnelX, SearchX } from "lucide";
import { formatNumber, pluralise } from "@contract/figures";
import type { Status } from "@contract/message";
import { ACTIVE_STATUSES, type View } from "@contract/queries";
import type { Row } from "@contract/row";
import { Failed, Loading, LoadProgress, progressText, EmptyState } from "~/inbox/components/states";
import { isSearch, type Results, type SearchResults } from "~/inbox/data/lists";
import { pathTo, type Go, type InboxParams } from "~/inbox/search/params";
import { VIEW_LABELS } from "~/inbox/wording/views";
import { Button } from "~/ui/button";
import { Checkbox } from "~/ui/checkbox";
import type { Selection } from "./selection";

const OTHER_VIEWS: { view: View; statuses: readonly Status[] }[] = [
  { view: "inbox", statuses: ACTIVE_STATUSES },
  { view: "spam", statuses: ["spam"] },
  { view: "trash", statuses: ["trash"] },
];

interface MatchesElsewhereProps {
  params: InboxParams;
  results: SearchResults;
}

/** Points to what a search finds outside the view and its filters, or what filters find among handled messages. */
export function MatchesElsewhere({ params, results: { elsewhere, highlighter } }: MatchesElsewhereProps) {
  const { search, searchesText } = params;
  return OTHER_VIEWS.map(({ view: home, statuses }) => {
    const more = statuses.reduce((sum, status) => sum + (elsewhere[status] ?? 0), 0);
    const view = highlighter ? home : "all";
    const path = pathTo(highlighter ? { view, search, searchesText } : { ...params, view, messageId: null });
    const isFiltered = home === "inbox" && highlighter && ["inbox", "all"].includes(params.view);
    return (
      more > 0 && (
        <Link key={home} to={path} className="link py-1 whitespace-nowrap">
          {formatNumber(more)} more {isFiltered ? "without filters" : `in ${VIEW_LABELS[view].name}`}
        </Link>
      )
    );
  });
}

interface ListBarProps {
  params: InboxParams;
  go: Go;
  results: Results;
  shown: Row[];
  selection: Selection;
}

function Status({ params, results }: Pick<ListBarProps, "params" | "results">) {
  const { messages, progress, isComplete, hasFailed, retry } = results;
  if (hasFailed && !isComplete) {
    return (
      <span className="text-danger">
        Older messages could not be loaded.{" "}
        <button type="button" className="link" onClick={retry}>
          Retry
        </button>
      </span>
    );
  }
  if (!isSearch(results)) return params.view === "follow-up" ? "Overdue first" : "Newest first";
  return isComplete
    ? pluralise(messages.length, "result")
    : `Searching all messages... ${progressText(progress)}`;
}

export function ListBar({ params, go, results, shown, selection }: ListBarProps) {
  const isAllSelected = selection.selected.length === shown.length;
  return (
    <div className="flex min-h-11.5 flex-wrap items-center gap-x-5 gap-y-1 py-2 pl-4.75 text-meta text-muted md:min-h-13">
      <span className="mr-auto flex">
        <Checkbox
          checked={isAllSelected}
          ref={(input) =>
            void (input && (input.indeterminate = selection.selected.length > 0 && !isAllSelected))
          }
          onChange={() => selection.set(isAllSelected ? [] : shown)}
        >
          Select {results.isComplete ? "all" : "these"} {formatNumber(shown.length)}
        </Checkbox>
      </span>
      {isSearch(results) && <MatchesElsewhere params={params} results={results} />}
      {isSearch(results) && results.highlighter && (
        <button
          type="button"
          className="link py-1"
          onClick={() => go({ searchesText: !params.searchesText })}
        >
          {params.searchesText ? "Leave out message text" : "Search message text too"}
        </button>
      )}
      <p role="status">
        <Status params={params} results={results} />
      </p>
    </div>
  );
}

interface NoMessagesProps {
  params: InboxParams;
  go: Go;
  results: Results;
}

/** Says why there is no card. It calls a list empty only when it is known to be. */
export function NoMessages({ params, go, results }: NoMessagesProps) {
  if (!results.isComplete) {
    if (isSearch(results)) return <LoadProgress loading={results} heading="Searching all messages..." />;
    return results.hasFailed ? <Failed onRetry={results.retry} /> : <Loading />;
  }

  const elsewhere = isSearch(results) && (
    <div className="mt-2 flex flex-wrap justify-center gap-x-4">
      <MatchesElsewhere params={params} results={results} />
    </div>
  );

  if (isSearch(results) && results.highlighter) {
    return (
      <EmptyState icon={SearchX} heading="No results found">
        <p>No contacts match “{params.search.trim()}”. Try adjusting your search.</p>
        {!params.searchesText && (
          <Button size="compact" className="mt-3.5" onClick={() => go({ searchesText: true })}>
            Search message text too
          </Button>
        )}
        {elsewhere}
      </EmptyState>
    );
  }

  if (isSearch(results) || params.unreadOnly || params.topic) {
    return (
      <EmptyState icon={FunnelX} heading="Nothing matches these filters">
        <Button
          variant="secondary"
          size="compact"
          className="mt-3.5"
          onClick={() => go({ unreadOnly: false, topic: null, facets: {} })}
        >
          Clear filters
        </Button>
        {elsewhere}
      </EmptyState>
    );
  }

  const {
    icon,
    whenEmpty: [heading, text],
  } = VIEW_LABELS[params.view];
  return (
    <EmptyState icon={icon} heading={heading}>
      <p>{text}</p>
    </EmptyState>
  );
}
