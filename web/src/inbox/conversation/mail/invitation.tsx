import { clsx } from "clsx";
import { CalendarDays, CalendarX } from "lucide";
import type { Invitation } from "@contract/mail-parts";
import { Verbatim } from "~/inbox/components/verbatim";
import { describeEventTime } from "~/inbox/wording/dates";
import { Icon } from "~/ui/icon";
import { LinkedText } from "./mail-text";

const KINDS: Record<Invitation["kind"], string> = {
  request: "Invitation",
  cancellation: "Cancelled",
  event: "Event",
  proposal: "New time proposed",
  accepted: "Accepted",
  tentative: "Tentatively accepted",
  declined: "Declined",
};

export function InvitationCard({ invitation }: { invitation: Invitation }) {
  const { kind, title, place, start, end, isRepeating } = invitation;
  const isOff = kind === "cancellation" || kind === "declined";
  return (
    <div
      role="group"
      aria-label={KINDS[kind]}
      className="my-2 flex w-fit max-w-full break-inside-avoid gap-3 rounded-md border border-line-strong py-3 pr-5 pl-3.5"
    >
      <Icon
        node={isOff ? CalendarX : CalendarDays}
        size={20}
        className={isOff ? "text-warn" : "text-action"}
      />
      <div className="min-w-0 wrap-anywhere">
        <p className={clsx("text-meta/5", isOff ? "text-warn" : "text-muted")}>{KINDS[kind]}</p>
        <p className="text-base font-semibold text-ink">
          <Verbatim>{title}</Verbatim>
        </p>
        {start && (
          <p className="text-ink">
            {describeEventTime(start, end)}
            {isRepeating && ", and repeating"}
          </p>
        )}
        {place && <LinkedText text={place} />}
      </div>
    </div>
  );
}
