import { Check, CircleAlert, Clock } from "lucide";
import type { Delivery } from "@contract/delivery";
import type { ReplyEntry } from "@contract/history";
import { useTeam } from "~/inbox/data/team";
import { Icon } from "~/ui/icon";
import { useOpenMessage } from "./context";
import { DeliveryFailure, Recipients } from "./delivery-failure";
import { Entry, Envelope, Files, PlainText } from "./entry";
import { includesAddress } from "./recipients";

function describeState({ to, delivery: { state, reached = [] } }: ReplyEntry) {
  if (state === "sent") return { icon: Check, text: "Sent" };
  if (state === "recorded") return { icon: Check, text: "Sent from a mail program" };
  if (state !== "failed" && state !== "dismissed") return { icon: Clock, text: "Sending" };
  return { icon: CircleAlert, text: includesAddress(to, reached) ? "Cc not delivered" : "Not delivered" };
}

export const canBeUndone = ({ state, attempts }: Delivery) => state === "queued" && attempts === 0;

export function SentReply({ reply, onUndo }: { reply: ReplyEntry; onUndo: (reply: ReplyEntry) => void }) {
  const { message } = useOpenMessage();
  const { id, at, by, text, to, cc, files, delivery } = reply;
  const isOwn = useTeam().user.id === by.id;
  const status = describeState(reply);
  const label = (
    <>
      <span
        role="status"
        className={`flex items-center gap-1 ${delivery.state === "failed" ? "font-medium text-danger" : ""}`}
      >
        <Icon node={status.icon} size={13} />
        {status.text}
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
      {delivery.state === "failed" && <DeliveryFailure reply={reply} message={message} />}
      {delivery.state === "dismissed" && (
        <div className="mt-2 text-ui wrap-anywhere text-muted">
          <Recipients delivery={delivery} />
        </div>
      )}
    </Entry>
  );
}
