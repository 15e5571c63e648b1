import type { Message } from "@contract/message";
import * as Dialog from "@radix-ui/react-dialog";
import * as z from "zod/mini";
import { ApiError, reasonFor } from "~/api/api-error";
import { api } from "~/api/client";
import { useInbox } from "~/inbox/data/inbox-context";
import type { MessageCache } from "~/inbox/data/message-cache";
import { Modal, SMALL_MODAL } from "~/inbox/parts/modal";
import { counted } from "~/inbox/parts/words";
import { Banner } from "~/ui/banner";
import { Button } from "~/ui/button";
import { SubmitButton } from "~/ui/submit-button";
import { useForm } from "~/ui/use-form";
import { success } from "./toast";

export type Erasure = { messages: Message[] } | { sender: string };

const ERASE_SENDER_TIMEOUT_MS = 60_000;

async function erase(cache: MessageCache, erasure: Erasure) {
  if ("sender" in erasure) {
    const body = { email: erasure.sender };
    return (await api("POST /messages/erase-sender", { body, timeoutMs: ERASE_SENDER_TIMEOUT_MS })).data
      .erased;
  }
  for (const { id } of erasure.messages) {
    await api("DELETE /messages/:id", { id }).catch((error: unknown) => {
      const isGoneAlready = error instanceof ApiError && error.status === 404;
      if (!isGoneAlready) throw error;
    });
    cache.forget([id]);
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
  const { cache } = useInbox();
  const { formProps, failure, isSubmitting } = useForm(z.object({}), async () => {
    success.set({ text: `${counted(await erase(cache, erasure), "message")} erased` });
    onClose();
    onErased();
  });

  return (
    <Modal role="alertdialog" aria-describedby="erasure" onClose={onClose} className={SMALL_MODAL}>
      <form {...formProps} className="grid gap-3">
        <Dialog.Title className="text-h4">Delete for good?</Dialog.Title>
        <p id="erasure" className="wrap-anywhere">
          {describe(erasure)} will be erased, with all notes and history. This cannot be undone.
        </p>
        {failure && <Banner tone="failure">{reasonFor(failure)}</Banner>}
        <div className="mt-3 flex justify-end gap-2">
          <Button variant="quiet" size="compact" onClick={onClose}>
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
