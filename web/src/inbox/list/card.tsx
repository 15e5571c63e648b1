import type { Message } from "@contract/message";
import { isAddressRefused } from "@contract/notice";
import type { View } from "@contract/queries";
import { clsx } from "clsx";
import { Mail, MailWarning, ShieldAlert } from "lucide";
import { Link } from "react-router-dom";
import { Owner } from "~/inbox/chips/avatar";
import { Chip, FollowUpChip, StatusChip, TopicChip } from "~/inbox/chips/chips";
import { dateAndTime, roughly } from "~/inbox/wording/dates";
import { fullName, SPAM_REASONS } from "~/inbox/wording/words";
import { Checkbox } from "~/ui/checkbox";
import { Icon } from "~/ui/icon";

/** More than two lines can show, and far less than a message can hold. */
const PREVIEW_LENGTH = 240;

interface CardProps {
  message: Message;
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

export function Card({ message, view, path, now, position, total, isSelected, onToggle }: CardProps) {
  const { isRead, status, spamReason, followUpOn, createdAt } = message;
  const { receipt, ...teamNotices } = message.notices;
  const isAddressWrong = isAddressRefused(receipt);
  const hasFailedNotice = Object.values(isAddressWrong ? teamNotices : message.notices).some(
    ({ state }) => state === "failed",
  );
  const isAtHome = status === view || (status === "open" && ["inbox", "mine", "follow-up"].includes(view));
  return (
    <li
      data-message={message.id}
      aria-posinset={position}
      aria-setsize={total}
      className={clsx(
        "relative grid grid-cols-[1rem_minmax(0,1fr)] items-start gap-x-3 rounded-md rounded-l-[3px] border border-l-3 px-4 pt-4 pb-3 transition-shadow hover:shadow-lift",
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
              <bdi translate="no">{fullName(message)}</bdi>
              {!isRead && <span className="sr-only">, unread</span>}
            </Link>
          </h2>
          {!isRead && <Icon node={Mail} className="text-action" />}
          <time
            dateTime={createdAt}
            title={dateAndTime(createdAt)}
            className={clsx("text-meta whitespace-nowrap", isRead ? "text-muted" : "font-medium text-action")}
          >
            {roughly(now - Date.parse(createdAt))} ago
          </time>
        </div>
        <p translate="no" className="truncate text-meta text-muted">
          <bdi>{message.company}</bdi> · <bdi>{message.email}</bdi>
        </p>
        <p
          dir="auto"
          translate="no"
          className={clsx(
            "mt-2.5 line-clamp-2 leading-normal wrap-anywhere",
            isRead ? "text-muted" : "text-ink",
          )}
        >
          {message.description.slice(0, PREVIEW_LENGTH)}
        </p>
        <div className="mt-auto flex h-7 items-center gap-2">
          <div className="flex min-w-0 flex-1 gap-1.5 overflow-hidden">
            {!isAtHome && <StatusChip status={status} />}
            {status === "spam" && spamReason && (
              <Chip icon={ShieldAlert} tone="warning">
                {SPAM_REASONS[spamReason]}
              </Chip>
            )}
            {hasFailedNotice && (
              <Chip icon={MailWarning} tone="warning">
                Notice failed
              </Chip>
            )}
            {isAddressWrong && (
              <Chip icon={MailWarning} tone="warning">
                Address is wrong
              </Chip>
            )}
            <TopicChip topic={message.topic} />
            {followUpOn && <FollowUpChip day={followUpOn} now={now} />}
          </div>
          <Owner id={message.ownerId} />
        </div>
      </div>
    </li>
  );
}
