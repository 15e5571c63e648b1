import { FunnelX, SearchX } from "lucide";
import type { Results } from "~/inbox/data/results";
import { isSearch } from "~/inbox/data/use-search";
import type { InboxParams } from "~/inbox/navigation/params";
import type { Go } from "~/inbox/navigation/use-inbox-params";
import { VIEW_LOOKS } from "~/inbox/navigation/views";
import { LoadProgress } from "~/inbox/page/load-progress";
import { Failed, Loading, State } from "~/inbox/page/state";
import { Button } from "~/ui/button";
import { MatchesElsewhere } from "./matches-elsewhere";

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

  if (isSearch(results) && results.marker) {
    return (
      <State icon={SearchX} heading="No results found">
        <p>No contacts match “{params.search.trim()}”. Try adjusting your search.</p>
        {!params.searchesText && (
          <Button size="compact" className="mt-3.5" onClick={() => go({ searchesText: true })}>
            Search message text too
          </Button>
        )}
        {elsewhere}
      </State>
    );
  }

  if (isSearch(results) || params.unreadOnly || params.topic) {
    return (
      <State icon={FunnelX} heading="Nothing matches these filters">
        <Button
          variant="secondary"
          size="compact"
          className="mt-3.5"
          onClick={() => go({ unreadOnly: false, topic: null, facets: {} })}
        >
          Clear filters
        </Button>
        {elsewhere}
      </State>
    );
  }

  const {
    icon,
    whenEmpty: [heading, text],
  } = VIEW_LOOKS[params.view];
  return (
    <State icon={icon} heading={heading}>
      <p>{text}</p>
    </State>
  );
}
