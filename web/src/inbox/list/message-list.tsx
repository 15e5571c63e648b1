import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { ArrowUp } from "lucide";
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { pluralise } from "@contract/figures";
import type { Row } from "@contract/row";
import { lazyComponent } from "~/browser/lazy";
import { useNow } from "~/browser/use-now";
import { useChange, type Change } from "~/inbox/actions/changes";
import { Button } from "~/inbox/components/buttons";
import { pathTo } from "~/inbox/search/params";
import { useHeldArrivals } from "./arrivals";
import { Card } from "./card";
import { ListBar, type ListProps } from "./list-status";
import { useListKeys, useSelection } from "./selection";

const STAGGER_MS = 50;
const STAGGERED_CARDS = 12;

/** Enough for the keyboard to step onto. Every extra card slows each keystroke of a search. */
const CARDS_PAST_THE_EDGE = 3;

/** The stylesheet decides on columns and row height. This reads them back. */
function measure(grid: HTMLElement) {
  const { gridTemplateColumns, gridAutoRows, rowGap } = getComputedStyle(grid);
  return {
    columns: gridTemplateColumns.split(" ").length,
    rowHeight: parseFloat(gridAutoRows) + parseFloat(rowGap),
    top: grid.offsetTop,
  };
}

function fadeInCards(cards: Element[]) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [index, card] of cards.entries()) {
    const delay = Math.min(index, STAGGERED_CARDS) * STAGGER_MS;
    card.animate({ opacity: [0, 1] }, { duration: 200, delay, easing: "ease-out", fill: "backwards" });
  }
}

interface CardGridProps {
  messages: Row[];
  onNearEnd?: () => void;
  children: (message: Row, index: number) => ReactNode;
}

/** Renders only the rows near the screen, as one list, so that a card keeps its focus when others leave. */
export function CardGrid({ messages, onNearEnd, children }: CardGridProps) {
  const grid = useRef<HTMLUListElement>(null);
  const [{ columns, rowHeight, top }, setLayout] = useState({ columns: 3, rowHeight: 176, top: 0 });
  const rowCount = Math.ceil(messages.length / columns);
  const virtualizer = useWindowVirtualizer({
    count: rowCount,
    estimateSize: () => rowHeight,
    scrollMargin: top,
    overscan: Math.ceil(CARDS_PAST_THE_EDGE / columns),
  });

  useLayoutEffect(() => {
    const element = grid.current;
    if (!element) return;
    fadeInCards([...element.children]);
    const observer = new ResizeObserver(() => setLayout(measure(element)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => virtualizer.measure(), [virtualizer, rowHeight]);

  const rows = virtualizer.getVirtualItems();
  const [firstRow, lastRow] = [rows[0]?.index ?? 0, rows.at(-1)?.index ?? 0];
  useEffect(() => {
    if (lastRow >= rowCount - 1) onNearEnd?.();
  });

  const first = firstRow * columns;
  return (
    <ul
      ref={grid}
      aria-label="Messages"
      style={{ height: rowCount * rowHeight, paddingTop: firstRow * rowHeight }}
      className="grid auto-rows-40 grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-2.5 [overflow-anchor:none] md:gap-4"
    >
      {messages
        .slice(first, (lastRow + 1) * columns)
        .map((message, index) => children(message, first + index))}
    </ul>
  );
}

const BulkBar = lazyComponent(() => import("./bulk-bar"));

export function MessageList({ params, go, results }: ListProps) {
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
            icon={ArrowUp}
            onClick={showArrivals}
            className="pointer-events-auto mt-0.5 animate-fade-in rounded-full! shadow-lift md:mt-2"
          >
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
            highlighter={results.highlighter}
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
