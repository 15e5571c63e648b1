import { pluralise, formatNumber } from "@contract/figures";
import type { Row } from "@contract/row";
import type { Results } from "~/inbox/data/results";
import { isSearch } from "~/inbox/data/use-search";
import type { InboxParams } from "~/inbox/navigation/params";
import type { Go } from "~/inbox/navigation/use-inbox-params";
import { progressText } from "~/inbox/page/load-progress";
import { Checkbox } from "~/ui/checkbox";
import { MatchesElsewhere } from "./matches-elsewhere";
import type { Selection } from "./use-selection";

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
      {isSearch(results) && results.marker && (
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
