import type { Message } from "@contract/message";
import { isAddressRefused } from "@contract/notice";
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
import { Chip, FollowUpChip } from "~/inbox/chips/chips";
import { useWriters } from "~/inbox/data/use-writers";
import { CAME_BY, firstNameOf, spamReasonOf } from "~/inbox/wording/words";

const warning = (text: string, icon = MailWarning) => (
  <Chip icon={icon} tone="warning">
    {text}
  </Chip>
);

/** A card shows one state: the first that applies. */
export function CardState({ message, now }: { message: Message; now: number }) {
  const [writer] = useWriters(message.id);
  const {
    status,
    followUpOn,
    cameBy,
    notices,
    conversation: { last, isUndelivered },
  } = message;

  if (status === "spam") return warning(spamReasonOf(message) ?? "Spam", ShieldAlert);
  if (isUndelivered)
    return (
      <Chip icon={CircleAlert} tone="danger">
        Reply not delivered
      </Chip>
    );
  if (last?.kind === "mail" && status === "open")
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

  const { receipt, ...others } = notices;
  const isAddressWrong = isAddressRefused(receipt);
  if (Object.values(isAddressWrong ? others : notices).some(({ state }) => state === "failed"))
    return warning("Notice failed");
  if (isAddressWrong && !last && !message.corrections.some(({ after }) => after.email))
    return warning("Address is wrong");
  if (followUpOn) return <FollowUpChip day={followUpOn} now={now} />;
  if (last?.kind === "reply")
    return (
      <Chip icon={Reply} tone="plain">
        Replied
      </Chip>
    );
  return (
    message.loggedBy && (
      <Chip icon={cameBy === "phone" ? Phone : Users} tone="plain">
        {CAME_BY[cameBy]}
      </Chip>
    )
  );
}
