import * as Dialog from "@radix-ui/react-dialog";
import { clsx } from "clsx";
import { useId, useState, type ReactNode } from "react";
import { isComposing } from "~/browser/is-composing";
import { Button } from "~/ui/button";
import { SubmitButton } from "~/ui/submit-button";

interface ModalProps extends Dialog.DialogContentProps {
  onClose: () => void;
}

/** A dialog that is open for as long as it is rendered. */
export function Modal({ onClose, className, ...content }: ModalProps) {
  // Radix would return the focus to a trigger, and these are also opened by keys, menus and the URL.
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 grid grid-cols-1 place-items-center bg-scrim">
          <Dialog.Content
            aria-describedby={undefined}
            className={clsx("text-ui shadow-float outline-none", className)}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              opener?.focus();
            }}
            onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
            onInteractOutside={(event) => {
              // Radix asks after the click, by when a toast's button has gone.
              const target = event.target as Element;
              if (!target.isConnected || target.closest("[data-toasts]")) event.preventDefault();
            }}
            {...content}
          />
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export const SMALL_MODAL =
  "max-h-[calc(100dvh-2rem)] w-[min(28rem,100%-2rem)] overflow-y-auto rounded-lg bg-white p-6";

interface ConfirmDialogProps {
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
export function ConfirmDialog({
  title,
  confirmLabel,
  isWorking = false,
  isReady = true,
  onConfirm,
  onCancel,
  children,
}: ConfirmDialogProps) {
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
