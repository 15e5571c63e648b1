import { FunnelX, SearchX } from "lucide";
import { ArchiveState } from "~/inbox/parts/archive-state";
import type { Place } from "~/inbox/parts/place";
import { Failed, Loading, State } from "~/inbox/parts/state";
import { VIEW_LOOKS } from "~/inbox/parts/views";
import { Button } from "~/ui/button";
import { MatchesElsewhere } from "./matches-elsewhere";
import { isSearching } from "./results";
import type { Go } from "./use-place";
import type { Results } from "./use-results";

interface NoMessagesProps {
  place: Place;
  go: Go;
  results: Results;
}

/** Says why there is no card. It calls a list empty only when it is known to be. */
export function NoMessages({ place, go, results }: NoMessagesProps) {
  if (!results.isComplete) {
    if (isSearching(place))
      return <ArchiveState progress={results.progress} heading="Searching all messages..." />;
    return results.hasFailed ? <Failed onRetry={results.retry} /> : <Loading />;
  }

  if (isSearching(place)) {
    return (
      <State icon={SearchX} heading="No results found">
        <p>No contacts match “{place.search.trim()}”. Try adjusting your search.</p>
        {!place.searchesText && (
          <Button size="compact" className="mt-3.5" onClick={() => go({ searchesText: true })}>
            Search message text too
          </Button>
        )}
        <div className="mt-2 flex flex-wrap justify-center gap-x-4">
          <MatchesElsewhere place={place} scope={results.scope} />
        </div>
      </State>
    );
  }

  if (place.unreadOnly || place.topic) {
    return (
      <State icon={FunnelX} heading="Nothing matches these filters">
        <Button
          variant="secondary"
          size="compact"
          className="mt-3.5"
          onClick={() => go({ unreadOnly: false, topic: null })}
        >
          Clear filters
        </Button>
      </State>
    );
  }

  const {
    icon,
    whenEmpty: [heading, text],
  } = VIEW_LOOKS[place.view];
  return (
    <State icon={icon} heading={heading}>
      <p>{text}</p>
    </State>
  );
}
