import type { Message } from "@contract/message";
import { useInbox } from "~/inbox/data/inbox-context";
import { progressText } from "~/inbox/parts/archive-state";
import type { Place } from "~/inbox/parts/place";
import { counted, figure } from "~/inbox/parts/words";
import { Checkbox } from "~/ui/checkbox";
import { MatchesElsewhere } from "./matches-elsewhere";
import { isSearching } from "./results";
import type { Go } from "./use-place";
import type { Results } from "./use-results";
import type { Selection } from "./use-selection";

interface ListBarProps {
  place: Place;
  go: Go;
  results: Results;
  shown: Message[];
  selection: Selection;
}

function Status({
  place,
  results: { messages, progress, isComplete },
}: Pick<ListBarProps, "place" | "results">) {
  const { archive } = useInbox();
  if (progress.state === "failed" && !isComplete) {
    return (
      <span className="text-danger">
        Older messages could not be loaded.{" "}
        <button type="button" className="link" onClick={() => void archive.load()}>
          Retry
        </button>
      </span>
    );
  }
  if (!isSearching(place)) return place.view === "follow-up" ? "Overdue first" : "Newest first";
  return isComplete
    ? counted(messages.length, "result")
    : `Searching all messages... ${progressText(progress)}`;
}

export function ListBar({ place, go, results, shown, selection }: ListBarProps) {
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
          Select {results.isComplete ? "all" : "these"} {figure(shown.length)}
        </Checkbox>
      </span>
      {isSearching(place) && (
        <>
          <MatchesElsewhere place={place} scope={results.scope} />
          <button
            type="button"
            className="link py-1"
            onClick={() => go({ searchesText: !place.searchesText })}
          >
            {place.searchesText ? "Leave out message text" : "Search message text too"}
          </button>
        </>
      )}
      <p role="status">
        <Status place={place} results={results} />
      </p>
    </div>
  );
}
