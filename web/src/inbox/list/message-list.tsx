import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { ArrowUp, FunnelX, SearchX } from "lucide";
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatNumber, pluralise } from "@contract/figures";
import type { Status } from "@contract/message";
import { ACTIVE_STATUSES, type View } from "@contract/queries";
import type { Row } from "@contract/row";
import { lazyComponent } from "~/browser/lazy";
import { useNow } from "~/browser/window";
import { Button } from "~/inbox/components/buttons";
import { EmptyState, Failed, Loading, LoadProgress, progressText } from "~/inbox/components/page";
import { useList } from "~/inbox/data/lists";
import { pathTo } from "~/inbox/search/params";
import { VIEW_LABELS } from "~/inbox/wording/views";
import { Checkbox } from "~/ui/checkbox";
import { useHeldArrivals } from "./arrivals";
import { Card } from "./card";
import { useListKeys, useSelection, type Selection } from "./selection";

const OTHER_VIEWS: { view: View; statuses: readonly Status[] }[] = [
  { view: "inbox", statuses: ACTIVE_STATUSES },
  { view: "spam", statuses: ["spam"] },
  { view: "trash", statuses: ["trash"] },
];

/** Links to the matches that are outside the current view or its filters. */
function MatchesElsewhere() {
  const { params, results } = useList();
  const { elsewhere, highlighter } = results;
  const { search, searchesText } = params;
  return OTHER_VIEWS.map(({ view: home, statuses }) => {
    const more = statuses.reduce((sum, status) => sum + (elsewhere?.[status] ?? 0), 0);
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

function ListStatus() {
  const { params, results } = useList();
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
  if (!results.elsewhere) return params.view === "follow-up" ? "Overdue first" : "Newest first";
  return isComplete
    ? pluralise(messages.length, "result")
    : `Searching all messages... ${progressText(progress)}`;
}

function ListBar({ shown, selection }: { shown: Row[]; selection: Selection }) {
  const { params, go, results } = useList();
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
      <MatchesElsewhere />
      {results.highlighter && (
        <button
          type="button"
          className="link py-1"
          onClick={() => go({ searchesText: !params.searchesText })}
        >
          {params.searchesText ? "Leave out message text" : "Search message text too"}
        </button>
      )}
      <p role="status">
        <ListStatus />
      </p>
    </div>
  );
}

/** Says why there are no cards. It calls a list empty only when loading is complete. */
export function NoMessages() {
  const { params, go, results } = useList();
  if (!results.isComplete) {
    if (results.elsewhere) return <LoadProgress loading={results} heading="Searching all messages..." />;
    return results.hasFailed ? <Failed onRetry={results.retry} /> : <Loading />;
  }

  const elsewhere = results.elsewhere && (
    <div className="mt-2 flex flex-wrap justify-center gap-x-4">
      <MatchesElsewhere />
    </div>
  );

  if (results.highlighter) {
    return (
      <EmptyState icon={SearchX} heading="No results found">
        <p>No contacts match “{params.search.trim()}”. Try adjusting your search.</p>
        {!params.searchesText && (
          <Button className="mt-3.5" onClick={() => go({ searchesText: true })}>
            Search message text too
          </Button>
        )}
        {elsewhere}
      </EmptyState>
    );
  }

  if (results.elsewhere || params.unreadOnly || params.topic) {
    return (
      <EmptyState icon={FunnelX} heading="Nothing matches these filters">
        <Button
          variant="secondary"
          className="mt-3.5"
          onClick={() => go({ unreadOnly: false, topic: null, facets: {} })}
        >
          Clear filters
        </Button>
        {elsewhere}
      </EmptyState>
    );
  }

  const { icon, whenEmpty } = VIEW_LABELS[params.view];
  const [heading, text] = whenEmpty;
  return (
    <EmptyState icon={icon} heading={heading}>
      <p>{text}</p>
    </EmptyState>
  );
}

const STAGGER_MS = 50;
const STAGGERED_CARDS = 12;

/** Enough for the keyboard to step onto. Every extra card slows each keystroke of a search. */
const OVERSCAN_CARDS = 3;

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
function CardGrid({ messages, onNearEnd, children }: CardGridProps) {
  const grid = useRef<HTMLUListElement>(null);
  const [{ columns, rowHeight, top }, setLayout] = useState({ columns: 3, rowHeight: 176, top: 0 });
  const rowCount = Math.ceil(messages.length / columns);
  const virtualizer = useWindowVirtualizer({
    count: rowCount,
    estimateSize: () => rowHeight,
    scrollMargin: top,
    overscan: Math.ceil(OVERSCAN_CARDS / columns),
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

export function MessageList() {
  const { params, results } = useList();
  const now = useNow();
  const selection = useSelection(results.messages);
  const hasSelection = selection.selected.length > 0;
  const { shown, heldCount, release, pointerProps } = useHeldArrivals(results.messages, hasSelection);
  useListKeys(shown, params.view, selection);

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
      <ListBar shown={shown} selection={selection} />
      {hasSelection && <BulkBar selection={selection} />}
      <CardGrid messages={shown} onNearEnd={results.loadMore}>
        {(message, index) => (
          <Card
            key={message.id}
            message={message}
            now={now}
            position={index + 1}
            total={results.isComplete ? shown.length : -1}
            selection={selection}
          />
        )}
      </CardGrid>
      {!results.isComplete && !results.hasFailed && (
        <p className="py-4 text-center text-muted">Loading more...</p>
      )}
    </div>
  );
}
