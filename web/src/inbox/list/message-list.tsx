import type { Message } from "@contract/message";
import { ArrowUp } from "lucide";
import type { Change } from "~/inbox/actions/actions";
import { changeMessages } from "~/inbox/actions/change-messages";
import { useInbox } from "~/inbox/data/inbox-context";
import { pathTo, type Place } from "~/inbox/parts/place";
import { useNow } from "~/inbox/parts/use-now";
import { counted } from "~/inbox/parts/words";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { BulkBar } from "./bulk-bar";
import { Card } from "./card";
import { CardGrid } from "./card-grid";
import { ListBar } from "./list-bar";
import { useHeldArrivals } from "./use-held-arrivals";
import { useListKeys } from "./use-list-keys";
import type { Go } from "./use-place";
import type { Results } from "./use-results";
import { useSelection } from "./use-selection";

interface MessageListProps {
  place: Place;
  go: Go;
  results: Results;
}

export function MessageList({ place, go, results }: MessageListProps) {
  const { cache } = useInbox();
  const now = useNow();
  const selection = useSelection(results.messages);
  const { shown, heldCount, release, pointerProps } = useHeldArrivals(
    results.messages,
    selection.selected.length > 0,
  );

  function change(messages: Message[], chosen: Change) {
    selection.set([]);
    void changeMessages(cache, messages, chosen);
  }
  useListKeys(shown, place.view, selection, change);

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
            {counted(heldCount, "new message")}
          </Button>
        </div>
      )}
      <ListBar place={place} go={go} results={results} shown={shown} selection={selection} />
      {selection.selected.length > 0 && (
        <BulkBar
          selected={selection.selected}
          view={place.view}
          onChange={change}
          onClear={() => selection.set([])}
        />
      )}
      <CardGrid messages={shown} onNearEnd={results.loadMore}>
        {(message, index) => (
          <Card
            key={message.id}
            message={message}
            view={place.view}
            path={pathTo({ ...place, messageId: message.id })}
            now={now}
            position={index + 1}
            total={results.isComplete ? shown.length : -1}
            isSelected={selection.ids.has(message.id)}
            onToggle={(isRange) => selection.toggle(message.id, isRange)}
          />
        )}
      </CardGrid>
      {!results.isComplete && results.progress.state !== "failed" && (
        <p className="py-4 text-center text-muted">Loading more...</p>
      )}
    </div>
  );
}
