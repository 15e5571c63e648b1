import { pluralise } from "@contract/figures";
import type { View } from "@contract/queries";
import type { Row } from "@contract/row";
import { clsx } from "clsx";
import { Mail, Paperclip } from "lucide";
import { memo } from "react";
import { Link } from "react-router-dom";
import { Owner } from "~/inbox/chips/avatar";
import { PlacesChip, StatusChip, TopicChip } from "~/inbox/chips/chips";
import type { Marker } from "~/inbox/data/use-search";
import { dateAndTime, roughly } from "~/inbox/wording/dates";
import { fullName } from "~/inbox/wording/words";
import { Checkbox } from "~/ui/checkbox";
import { Icon } from "~/ui/icon";
import { CardState } from "./card-state";
import { Preview, SenderLine } from "./card-text";
import { Marked } from "./marked";

interface CardProps {
  message: Row;
  marker?: Marker;
  view: View;
  path: string;
  now: number;
  position: number;
  /** -1 while unknown. */
  total: number;
  isSelected: boolean;
  onToggle: (isRange: boolean) => void;
}

export const cardLinkOf = (id?: string) => document.querySelector<HTMLElement>(`[data-message="${id}"] a`);

export const focusedCardId = () =>
  document.activeElement?.closest<HTMLElement>("[data-message]")?.dataset.message;

// No keystroke of a search changes these two.

const Activity = memo(function Activity({ message, now }: Pick<CardProps, "message" | "now">) {
  const { isRead, fileCount, lastActivityAt } = message;
  return (
    <>
      {fileCount > 0 && (
        <span
          role="img"
          aria-label={pluralise(fileCount, "file")}
          className="flex items-center gap-0.5 text-meta text-muted"
        >
          <Icon node={Paperclip} size={14} />
          {fileCount > 1 && fileCount}
        </span>
      )}
      {!isRead && <Icon node={Mail} className="text-action" />}
      <time
        dateTime={lastActivityAt}
        title={dateAndTime(lastActivityAt)}
        className={clsx("text-meta whitespace-nowrap", isRead ? "text-muted" : "font-medium text-action")}
      >
        {roughly(now - Date.parse(lastActivityAt))} ago
      </time>
    </>
  );
});

const Footer = memo(function Footer({ message, view, now }: Pick<CardProps, "message" | "view" | "now">) {
  const { status } = message;
  const isAtHome = status === view || (status === "open" && ["inbox", "mine", "follow-up"].includes(view));
  // Its outcome says as much, and leaves room for the topic.
  const isSettled = status === "handled" && message.outcome !== null && !message.followUpOn;
  const showsStatus = !isAtHome && !isSettled;
  // Beside a status and a warning, only its icon would fit.
  const showsTopic = !(showsStatus && message.trouble);
  return (
    <div className="mt-auto flex h-7 items-center gap-2">
      <div className="flex min-w-0 flex-1 gap-1.5 overflow-hidden">
        {showsStatus && <StatusChip status={status} />}
        {showsTopic && <TopicChip topic={message.topic} />}
        <PlacesChip {...message} />
        <CardState message={message} now={now} />
      </div>
      <Owner id={message.ownerId} />
    </div>
  );
});

export function Card({ message, marker, view, path, now, position, total, isSelected, onToggle }: CardProps) {
  const { isRead } = message;
  return (
    <li
      data-message={message.id}
      aria-posinset={position}
      aria-setsize={total}
      className={clsx(
        "relative grid grid-cols-[1rem_minmax(0,1fr)] items-start gap-x-3 rounded-md rounded-l-[3px] border border-l-3 px-4 pt-4 pb-3 transition-shadow contain-layout contain-size hover:shadow-lift",
        isSelected
          ? "border-action bg-tint"
          : isRead
            ? "border-line bg-white/55"
            : "border-line bg-white shadow-card",
        isRead ? "border-l-line-strong" : "border-l-action",
      )}
    >
      <span className="relative z-1 mt-0.75 flex">
        <Checkbox
          aria-label={`Select ${fullName(message)}`}
          checked={isSelected}
          onChange={({ nativeEvent }) => onToggle((nativeEvent as MouseEvent).shiftKey)}
        />
      </span>
      <div className="flex h-full flex-col">
        <div className="flex items-center gap-1.75">
          <h2
            className={clsx(
              "mr-auto truncate text-base/5.5 tracking-[-0.01em]",
              isRead && "font-medium text-body",
            )}
          >
            <Link
              to={path}
              className="scroll-mt-24 scroll-mb-44 outline-none after:absolute after:-inset-px after:-left-0.75 after:rounded-md after:outline-offset-2 after:outline-action focus-visible:after:outline-2"
            >
              <bdi translate="no">
                <Marked text={fullName(message)} marker={marker} />
              </bdi>
              {!isRead && <span className="sr-only">, unread</span>}
            </Link>
          </h2>
          <Activity message={message} now={now} />
        </div>
        <p translate="no" className="truncate text-meta text-muted">
          <SenderLine message={message} marker={marker} />
        </p>
        <p
          dir="auto"
          translate="no"
          className={clsx(
            "mt-2.5 line-clamp-2 leading-normal wrap-anywhere",
            isRead ? "text-muted" : "text-ink",
          )}
        >
          <Preview message={message} marker={marker} />
        </p>
        <Footer message={message} view={view} now={now} />
      </div>
    </li>
  );
}
