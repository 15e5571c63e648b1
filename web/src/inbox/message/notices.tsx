import { RotateCw } from "lucide";
import { CHANNELS, isAddressRefused, type Channel, type Delivery } from "@contract/delivery";
import type { Message } from "@contract/message";
import { useNow } from "~/browser/window";
import { Button } from "~/inbox/components/buttons";
import { reportIfFails } from "~/inbox/components/toasts";
import { useSettleNotices } from "~/inbox/data/messages";
import { formatTimestamp } from "~/inbox/wording/dates";

const NAMES: Record<Channel, string> = {
  team: "Team e-mail",
  webhook: "Webhook",
  receipt: "Receipt",
  answer: "Notice of the answer",
  report: "Notice of the delivery report",
};

function describe({ state, changedAt, dueAt }: Delivery, now: number) {
  const texts: Partial<Record<Delivery["state"], string>> = {
    queued: "on its way",
    sending: "on its way",
    sent: `sent ${formatTimestamp(changedAt, now)}`,
    failed: dueAt ? `failed, next try after ${formatTimestamp(dueAt, now)}` : "failed",
    held: "waiting for a summary",
    summarised: "covered by a summary",
    off: "not sent, notices are off",
  };
  return texts[state] ?? "not sent";
}

export function Notices({ message: { id, notices } }: { message: Message }) {
  const settleNotices = useSettleNotices();
  const now = useNow();
  // The optional channels are worth a line only where they are used.
  const shown = CHANNELS.flatMap((channel) => {
    const notice = notices[channel];
    return notice && (channel === "team" || notice.state !== "off") ? { channel, notice } : [];
  });
  if (shown.length === 0) return "None sent";

  const settle = (how: "resend" | "dismiss") =>
    reportIfFails(`Failed to ${how}.`, settleNotices(id, how), `notices ${id}`);

  return (
    <>
      {shown.map(({ channel, notice }) => (
        <p key={channel} className={notice.state === "failed" ? "text-danger" : undefined}>
          {channel === "receipt" && isAddressRefused(notice)
            ? "The visitor's address seems to be wrong: the receipt was refused"
            : `${NAMES[channel]} ${describe(notice, now)}`}
          {notice.detail && <span className="block text-muted">{notice.detail}</span>}
        </p>
      ))}
      {shown.some(({ notice }) => notice.state === "failed") && (
        <div className="mt-1.5 flex flex-wrap gap-1 print:hidden">
          <Button variant="secondary" onClick={() => settle("resend")} icon={RotateCw}>
            Resend
          </Button>
          <Button variant="quiet" onClick={() => settle("dismiss")}>
            Dismiss
          </Button>
        </div>
      )}
    </>
  );
}
