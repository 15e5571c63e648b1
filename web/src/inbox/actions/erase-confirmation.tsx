import { useEffect, useEffectEvent, useState } from "react";
import { pluralise } from "@contract/figures";
import type { Message } from "@contract/message";
import { ConfirmDialog } from "~/inbox/components/dialogs";
import { ProgressBar } from "~/inbox/components/states";
import { reportFailure, showToast } from "~/inbox/components/toasts";
import { useErasureCounts, useWrites } from "~/inbox/data/messages";
import { useTeam } from "~/inbox/data/team";
import { closeEraseDialog, type Erasure } from "./erase";

function report(erased: number, spared: number) {
  if (erased > 0 || spared === 0) showToast("success", { text: `${pluralise(erased, "message")} erased` });
  if (spared > 0) {
    const detail = `Someone has restored or moved ${spared === 1 ? "it" : "them"} meanwhile.`;
    showToast("failure", { text: `${pluralise(spared, "message")} not erased.`, detail });
  }
}

export default function EraseConfirmation({ erasure }: { erasure: Erasure }) {
  const [writes, counts] = [useWrites(), useErasureCounts()];
  const { mail, settings } = useTeam();
  const sender = "sender" in erasure ? erasure.sender : undefined;
  const [total, setTotal] = useState("messages" in erasure ? erasure.messages.length : undefined);
  const [done, setDone] = useState<number>();

  const countSender = useEffectEvent(({ emailKey, otherEmailKeys }: Message) =>
    counts.fromSender(otherEmailKeys.at(-1) ?? emailKey).then(setTotal, (error: unknown) => {
      reportFailure("Failed to count this sender's messages.", error);
      closeEraseDialog();
    }),
  );
  useEffect(() => void (sender && countSender(sender)), [sender]);

  async function erase() {
    if ("sender" in erasure) return report(await writes.eraseSender(erasure.sender.email, setDone), 0);
    let spared = 0;
    for (const [index, message] of erasure.messages.entries()) {
      if (!(await writes.erase(message))) spared++;
      setDone(index + 1);
    }
    report(erasure.messages.length - spared, spared);
  }

  async function confirm() {
    setDone(0);
    try {
      await erase();
      closeEraseDialog();
      erasure.onErased?.();
    } catch (error) {
      setDone(undefined);
      reportFailure("Failed to erase everything. Try again to erase the rest.", error);
    }
  }

  const subject = !sender && total === 1 ? "This message" : pluralise(total ?? 0, "message");
  return (
    <ConfirmDialog
      title="Delete for good?"
      confirmLabel="Delete for good"
      isReady={total !== undefined}
      isWorking={done !== undefined}
      onConfirm={() => void confirm()}
      onCancel={closeEraseDialog}
    >
      {total === undefined ? (
        <p>Counting...</p>
      ) : (
        <p>
          {subject}{" "}
          {sender && (
            <>
              from <bdi translate="no">{sender.email}</bdi>
            </>
          )}{" "}
          will be erased, with all replies, mails, files and notes.{" "}
          {sender && "So will this address's mails in other conversations. "}This cannot be undone.
        </p>
      )}
      {mail.address && (
        <p className="text-muted">The mailbox still has the original mails. Delete those there.</p>
      )}
      {sender && settings.blockedSenders?.includes(sender.email.toLowerCase()) && (
        <p className="text-muted">The address stays blocked until you remove it in Settings.</p>
      )}
      {done !== undefined && total !== undefined && total > 1 && (
        <ProgressBar label="Messages erased" done={done} total={total} />
      )}
    </ConfirmDialog>
  );
}
