import { clsx } from "clsx";
import {
  CalendarClock,
  Check,
  CircleMinus,
  ClockAlert,
  Inbox,
  ShieldBan,
  Trash2,
  type IconNode,
} from "lucide";
import type { ReactNode } from "react";
import { pluralise } from "@contract/figures";
import type { Outcome, Status } from "@contract/message";
import type { User } from "@contract/user";
import { useTeam } from "~/inbox/data/team";
import { dayLabel, daysPast } from "~/inbox/wording/dates";
import { describeOutcome } from "~/inbox/wording/money";
import { FORMER_COLLEAGUE, getInitials } from "~/inbox/wording/names";
import { Icon } from "~/ui/icon";

export function Avatar({ person, className }: { person?: Pick<User, "name">; className: string }) {
  const [first, ...others] = person?.name.split(/\s+/) ?? [];
  return (
    <span
      aria-hidden
      className={clsx("grid flex-none place-items-center rounded-full text-label font-semibold", className)}
    >
      {getInitials(first, others.at(-1))}
    </span>
  );
}

export function Owner({ id }: { id: string | null }) {
  const { user, colleagues } = useTeam();
  const owner = colleagues.find((colleague) => colleague.id === id);
  if (!id) return <span className="text-meta whitespace-nowrap text-muted">No owner</span>;

  const label = `Owner: ${owner?.name ?? FORMER_COLLEAGUE}`;
  return (
    <span role="img" aria-label={label} title={label} className="inline-flex">
      <Avatar
        person={owner}
        className={clsx("size-7", id === user.id ? "bg-ink-active text-white" : "bg-line text-ink")}
      />
    </span>
  );
}

const TONES = {
  outlined: "border-line bg-white font-medium text-body",
  plain: "border-transparent px-1! text-muted",
  news: "border-transparent bg-tint font-medium text-action-hover",
  danger: "border-transparent bg-danger-surface font-medium text-danger",
  warning: "border-transparent bg-warn-surface font-medium text-warn",
};

interface ChipProps {
  /** "light" is the green link light, which marks a won enquiry. */
  icon: IconNode | "light";
  tone?: keyof typeof TONES;
  className?: string;
  text: ReactNode;
}

export function Chip({ icon, tone = "outlined", className, text }: ChipProps) {
  return (
    <span
      className={clsx(
        "inline-flex h-6 min-w-0 items-center gap-1.25 rounded-sm border px-2 text-label",
        TONES[tone],
        className,
      )}
    >
      {icon === "light" ? <span className="link-light mr-0.5" /> : <Icon node={icon} size={13} />}
      <span className="truncate">{text}</span>
    </span>
  );
}

const STATUS_CHIPS = {
  open: { icon: Inbox, text: "Open" },
  handled: { icon: Check, text: "Handled" },
  spam: { icon: ShieldBan, text: "Spam" },
  trash: { icon: Trash2, text: "Trash" },
};

export const StatusChip = ({ status }: { status: Status }) => (
  <Chip className="flex-none" {...STATUS_CHIPS[status]} />
);

export function OutcomeChip({ outcome }: { outcome: Outcome }) {
  const text = describeOutcome(outcome);
  if (outcome.kind === "won") return <Chip icon="light" text={text} />;
  return <Chip icon={CircleMinus} tone="plain" text={text} />;
}

export function FollowUpChip({ day, now }: { day: string; now: number }) {
  const late = daysPast(day, now);
  if (late > 0) return <Chip icon={ClockAlert} tone="warning" text={`Overdue ${pluralise(late, "day")}`} />;
  if (late === 0) return <Chip icon={ClockAlert} tone="warning" text="Due today" />;
  const text = (
    <>
      <span className="sr-only">Follow up on </span>
      {dayLabel(day, now)}
    </>
  );
  return <Chip icon={CalendarClock} tone="plain" text={text} />;
}
