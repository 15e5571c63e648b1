import { pluralise } from "@contract/figures";
import type { Row } from "@contract/row";
import { ArrowUp } from "lucide";
import { useNow } from "~/browser/use-now";
import type { Change } from "~/inbox/actions/actions";
import { useChange } from "~/inbox/actions/use-change";
import { useHeldArrivals } from "~/inbox/arrivals/use-held-arrivals";
import type { Results } from "~/inbox/data/results";
import { isSearch } from "~/inbox/data/use-search";
import { pathTo, type InboxParams } from "~/inbox/navigation/params";
import type { Go } from "~/inbox/navigation/use-inbox-params";
import { deferred } from "~/inbox/loading/deferred";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { Card } from "./card";
import { CardGrid } from "./card-grid";
import { ListBar } from "./list-bar";
import { useListKeys } from "./use-list-keys";
import { useSelection } from "./use-selection";

const BulkBar = deferred(() => import("./bulk-bar"));

interface MessageListProps {
  params: InboxParams;
  go: Go;
  results: Results;
}

export function MessageList({ params, go, results }: MessageListProps) {
  const changeMessages = useChange();
  const now = useNow();
  const selection = useSelection(results.messages);
  const { shown, heldCount, release, pointerProps } = useHeldArrivals(
    results.messages,
    selection.selected.length > 0,
  );

  function change(messages: Row[], chosen: Change) {
    selection.set([]);
    changeMessages(messages, chosen);
  }
  useListKeys(shown, params.view, selection, change);

  function showArrivals() {
    release();
    scrollTo({ top: 0 });
  }

  return (
    <div {...pointerProps}>
      {heldCount > 0 && (
        <div className="pointer-events-none sticky top-15 z-10 flex h-0 justify-center lg:top-3">
          <Button
            size="compact"
            onClick={showArrivals}
            className="pointer-events-auto mt-0.5 animate-fade-in rounded-full! shadow-lift md:mt-2"
          >
            <Icon node={ArrowUp} />
            {pluralise(heldCount, "new message")}
          </Button>
        </div>
      )}
      <ListBar params={params} go={go} results={results} shown={shown} selection={selection} />
      {selection.selected.length > 0 && (
        <BulkBar
          selected={selection.selected}
          view={params.view}
          onChange={change}
          onClear={() => selection.set([])}
        />
      )}
      <CardGrid messages={shown} onNearEnd={results.loadMore}>
        {(message, index) => (
          <Card
            key={message.id}
            message={message}
            marker={isSearch(results) ? results.marker : undefined}
            view={params.view}
            path={pathTo({ ...params, messageId: message.id })}
            now={now}
            position={index + 1}
            total={results.isComplete ? shown.length : -1}
            isSelected={selection.ids.has(message.id)}
            onToggle={(isRange) => selection.toggle(message.id, isRange)}
          />
        )}
      </CardGrid>
      {!results.isComplete && !results.hasFailed && (
        <p className="py-4 text-center text-muted">Loading more...</p>
      )}
    </div>
  );
}
