import * as Dialog from "@radix-ui/react-dialog";
import { useId, type ReactNode } from "react";
import { Button } from "~/ui/button";
import { SubmitButton } from "~/ui/submit-button";
import { Modal, SMALL_MODAL } from "./modal";

interface QuestionProps {
  title: string;
  confirmLabel: string;
  /** From then on it can be neither confirmed nor cancelled. */
  isWorking?: boolean;
  /** False while the question is not complete. */
  isReady?: boolean;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function Question({
  title,
  confirmLabel,
  isWorking = false,
  isReady = true,
  onConfirm,
  onCancel,
  children,
}: QuestionProps) {
  const id = useId();
  return (
    <Modal
      role="alertdialog"
      aria-describedby={id}
      onClose={() => isWorking || onCancel()}
      className={SMALL_MODAL}
    >
      <Dialog.Title className="text-h4">{title}</Dialog.Title>
      <div id={id} className="mt-3 grid gap-3 wrap-anywhere">
        {children}
      </div>
      <div className="mt-6 flex justify-end gap-2">
        <Button variant="quiet" size="compact" disabled={isWorking} onClick={onCancel}>
          Cancel
        </Button>
        <SubmitButton
          variant="danger"
          size="compact"
          isSubmitting={isWorking}
          disabled={!isReady}
          onClick={onConfirm}
        >
          {confirmLabel}
        </SubmitButton>
      </div>
    </Modal>
  );
}
