import * as Dialog from "@radix-ui/react-dialog";
import { clsx } from "clsx";
import { useState } from "react";
import { isComposing } from "~/browser/is-composing";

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
