import {
  CircleAlert,
  MailWarning,
  MessageSquareReply,
  PencilLine,
  Phone,
  Reply,
  ShieldAlert,
  Users,
} from "lucide";
import { describeSpamReason } from "@contract/message";
import type { Row } from "@contract/row";
import { Chip, FollowUpChip, OutcomeChip } from "~/inbox/chips/chips";
import { useWriters } from "~/inbox/data/use-writers";
import { CAME_BY } from "~/inbox/facets/source";
import { firstNameOf } from "~/inbox/wording/words";

const warning = (text: string, icon = MailWarning) => (
  <Chip icon={icon} tone="warning">
    {text}
  </Chip>
);

/** A card shows one state: the first that applies. */
export function CardState({ message, now }: { message: Row; now: number }) {
  const [writer] = useWriters(message.id);
  const { status, followUpOn, cameBy, trouble, isAnswered, replier, outcome } = message;

  if (status === "spam") return warning(describeSpamReason(message) ?? "Spam", ShieldAlert);
  if (trouble === "undelivered")
    return (
      <Chip icon={CircleAlert} tone="danger">
        Reply not delivered
      </Chip>
    );
  if (isAnswered && status === "open")
    return (
      <Chip icon={MessageSquareReply} tone="news">
        Customer replied
      </Chip>
    );
  if (writer) {
    return (
      <Chip icon={PencilLine} tone="plain" className="min-w-0 font-medium text-ink!">
        {firstNameOf(writer.name)} is replying…
      </Chip>
    );
  }

  if (trouble) return warning(trouble === "noticeFailed" ? "Notice failed" : "Address is wrong");
  if (followUpOn) return <FollowUpChip day={followUpOn} now={now} />;
  if (outcome) return <OutcomeChip outcome={outcome} />;
  if (replier)
    return (
      <Chip icon={Reply} tone="plain">
        Replied
      </Chip>
    );
  return (
    (cameBy === "phone" || cameBy === "visit") && (
      <Chip icon={cameBy === "phone" ? Phone : Users} tone="plain">
        {CAME_BY[cameBy]}
      </Chip>
    )
  );
}
