import type { Message } from "@contract/message";
import * as Dialog from "@radix-ui/react-dialog";
import { useState } from "react";
import * as z from "zod/mini";
import { api } from "~/api/client";
import { useForm } from "~/forms/use-form";
import { useWrites, type Writes } from "~/inbox/data/use-writes";
import { Modal, SMALL_MODAL } from "~/inbox/overlays/modal";
import { reportFailure, showToast } from "~/inbox/toasts/toast";
import { counted } from "~/inbox/wording/words";
import { Button } from "~/ui/button";
import { SubmitButton } from "~/ui/submit-button";

export type Erasure = { messages: Message[] } | { sender: string };

const ERASE_SENDER_TIMEOUT_MS = 60_000;

async function erase(writes: Writes, erasure: Erasure, cancelled: AbortSignal) {
  if ("sender" in erasure) {
    const body = { email: erasure.sender };
    return (await api("POST /messages/erase-sender", { body, timeoutMs: ERASE_SENDER_TIMEOUT_MS })).data
      .erased;
  }
  for (const [erased, { id }] of erasure.messages.entries()) {
    if (cancelled.aborted) return erased;
    await writes.erase(id);
  }
  return erasure.messages.length;
}

function describe(erasure: Erasure) {
  if ("sender" in erasure) return `Every message from ${erasure.sender}`;
  return erasure.messages.length === 1 ? "This message" : counted(erasure.messages.length, "message");
}

interface EraseDialogProps {
  erasure: Erasure;
  onClose: () => void;
  onErased: () => void;
}

export function EraseDialog({ erasure, onClose, onErased }: EraseDialogProps) {
  const writes = useWrites();
  const [cancelling] = useState(() => new AbortController());
  function cancel() {
    cancelling.abort();
    onClose();
  }

  const { formProps, isSubmitting } = useForm(z.object({}), async () => {
    try {
      showToast("success", {
        text: `${counted(await erase(writes, erasure, cancelling.signal), "message")} erased`,
      });
    } catch (error) {
      return reportFailure("Failed to erase.", error);
    }
    if (cancelling.signal.aborted) return;
    onClose();
    onErased();
  });

  return (
    <Modal role="alertdialog" aria-describedby="erasure" onClose={cancel} className={SMALL_MODAL}>
      <form {...formProps} className="grid gap-3">
        <Dialog.Title className="text-h4">Delete for good?</Dialog.Title>
        <p id="erasure" className="wrap-anywhere">
          {describe(erasure)} will be erased, with all notes and history. This cannot be undone.
        </p>
        <div className="mt-3 flex justify-end gap-2">
          <Button variant="quiet" size="compact" onClick={cancel}>
            Cancel
          </Button>
          <SubmitButton variant="danger" size="compact" isSubmitting={isSubmitting}>
            Delete for good
          </SubmitButton>
        </div>
      </form>
    </Modal>
  );
}
