import type { Message } from "@contract/message";
import { CHANNELS, type Channel, type Notice } from "@contract/notice";
import { RotateCw } from "lucide";
import { useNow } from "~/browser/use-now";
import { useWrites } from "~/inbox/data/use-writes";
import { reportFailure } from "~/inbox/toasts/toast";
import { moment } from "~/inbox/wording/dates";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";

const NAMES: Record<Channel, string> = { team: "Team e-mail", webhook: "Webhook", receipt: "Receipt" };

function describe({ state, changedAt, dueAt }: Notice, now: number) {
  return {
    queued: "on its way",
    sending: "on its way",
    sent: `sent ${moment(changedAt, now)}`,
    failed: dueAt ? `failed, next try after ${moment(dueAt, now)}` : "failed",
    held: "waiting for a summary",
    summarised: "covered by a summary",
    skipped: "not sent",
    off: "not sent, notices are off",
  }[state];
}

export function Notices({ message: { id, notices } }: { message: Message }) {
  const writes = useWrites();
  const now = useNow();
  // The optional channels are worth a line only where they are used.
  const told = CHANNELS.flatMap((channel) => {
    const notice = notices[channel];
    return notice && (channel === "team" || notice.state !== "off") ? { channel, notice } : [];
  });
  if (told.length === 0) return "None sent";

  const resend = () =>
    writes.resendNotices(id).catch((error: unknown) => reportFailure("Failed to resend.", error));

  return (
    <>
      {told.map(({ channel, notice }) => (
        <p key={channel} className={notice.state === "failed" ? "text-danger" : undefined}>
          {NAMES[channel]} {describe(notice, now)}
          {notice.detail && <span className="block text-muted">{notice.detail}</span>}
        </p>
      ))}
      {told.some(({ notice }) => notice.state === "failed") && (
        <Button variant="secondary" size="compact" className="mt-1.5" onClick={() => void resend()}>
          <Icon node={RotateCw} />
          Resend
        </Button>
      )}
    </>
  );
}
