import { Check, CircleAlert, Clock, RotateCw } from "lucide";
import type { ReplyEntry } from "@contract/history";
import type { Message } from "@contract/message";
import type { Delivery } from "@contract/reply";
import { useNow } from "~/browser/use-now";
import { reportFailure } from "~/inbox/components/toasts";
import { retryReply } from "~/inbox/data/delivery";
import { useTeam } from "~/inbox/data/team";
import { formatTimestamp } from "~/inbox/wording/dates";
import { Banner } from "~/ui/banner";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { Entry, Envelope, Files, PlainText } from "./entry";

const SENDING = { icon: Clock, text: "Sending" };
const STATES = {
  queued: SENDING,
  sending: SENDING,
  sent: { icon: Check, text: "Sent" },
  recorded: { icon: Check, text: "Sent from a mail program" },
  failed: { icon: CircleAlert, text: "Not delivered" },
  undone: { icon: Clock, text: "Taken back" },
};

export const canBeUndone = ({ state, attempts }: Delivery) => state === "queued" && attempts === 0;

function Failure({
  reply: { id: replyId, to, delivery },
  message,
}: Pick<SentReplyProps, "reply" | "message">) {
  const now = useNow();
  const retry = () =>
    void retryReply(message.id, replyId).catch((error: unknown) => reportFailure("Failed to retry.", error));
  return (
    <Banner tone="failure" className="mt-2">
      <span translate="no">{delivery.detail}</span>
      {delivery.dueAt && <p>It will be tried again after {formatTimestamp(delivery.dueAt, now)}.</p>}
      {to !== message.email && (
        <p>
          Retry sends it to the corrected address, <bdi translate="no">{message.email}</bdi>.
        </p>
      )}
      <div className="mt-2 print:hidden">
        <Button variant="secondary" size="compact" onClick={retry}>
          <Icon node={RotateCw} />
          Retry
        </Button>
      </div>
    </Banner>
  );
}

interface SentReplyProps {
  reply: ReplyEntry;
  message: Message;
  onUndo: (reply: ReplyEntry) => void;
}

export function SentReply({ reply, message, onUndo }: SentReplyProps) {
  const { id, at, by, text, to, cc, files, delivery } = reply;
  const isOwn = useTeam().user.id === by.id;
  const label = (
    <>
      <span
        role="status"
        className={`flex items-center gap-1 ${delivery.state === "failed" ? "font-medium text-danger" : ""}`}
      >
        <Icon node={STATES[delivery.state].icon} size={13} />
        {STATES[delivery.state].text}
      </span>
      {isOwn && canBeUndone(delivery) && (
        <button type="button" className="link -my-3 px-2 py-3" onClick={() => onUndo(reply)}>
          Undo
        </button>
      )}
    </>
  );
  return (
    <Entry id={id} at={at} name={by.name} side={isOwn ? "self" : "colleague"} label={label}>
      <Envelope lines={{ To: to !== message.email && to, Cc: cc.join(", ") }} />
      <PlainText text={text} className="mt-0.75 leading-normal" />
      <Files messageId={message.id} files={files} />
      {delivery.state === "failed" && <Failure reply={reply} message={message} />}
    </Entry>
  );
}
