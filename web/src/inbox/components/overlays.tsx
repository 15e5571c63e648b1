import * as Dialog from "@radix-ui/react-dialog";
import * as Dropdown from "@radix-ui/react-dropdown-menu";
import { clsx } from "clsx";
import type { IconNode } from "lucide";
import { useId, useState, type ReactElement, type ReactNode } from "react";
import { reasonFor } from "~/api/client";
import { isComposing } from "~/browser/window";
import { Banner } from "~/ui/banner";
import { SubmitButton } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { Button } from "./buttons";
import { ProgressBar } from "./page";
import { reportFailure } from "./toasts";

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
              // Radix calls this after the click, when a toast's button may already be unmounted.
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

type SmallModalProps = ModalProps & { title: string; lead?: string };

export function SmallModal({ title, lead, className, children, ...modal }: SmallModalProps) {
  const frame = "max-h-[calc(100dvh-2rem)] w-[min(28rem,100%-2rem)] overflow-y-auto rounded-lg bg-white p-6";
  return (
    <Modal className={clsx(frame, className)} {...modal}>
      <Dialog.Title className="text-h4">{title}</Dialog.Title>
      {lead && <p className="mt-1 text-muted">{lead}</p>}
      {children}
    </Modal>
  );
}

interface FormFooterProps {
  label: string;
  form: { failure?: Error; isSubmitting: boolean };
  onCancel: () => void;
}

/** The end of a dialog's form: why it failed, and its buttons. */
export function FormFooter({ label, form: { failure, isSubmitting }, onCancel }: FormFooterProps) {
  return (
    <div className="col-span-full grid gap-3">
      {failure && <Banner tone="failure">{reasonFor(failure)}</Banner>}
      <div className="mt-2 flex justify-end gap-2">
        <Button variant="quiet" onClick={onCancel}>
          Cancel
        </Button>
        <SubmitButton size="compact" isSubmitting={isSubmitting}>
          {label}
        </SubmitButton>
      </div>
    </div>
  );
}

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  failureText?: string;
  progress?: { label: string; total: number };
  /** False while the dialog's text is still loading. */
  isReady?: boolean;
  /** The dialog cannot be cancelled while this runs, and can be confirmed again if it fails. */
  onConfirm: (onProgress: (done: number) => void) => unknown;
  onCancel: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog(props: ConfirmDialogProps) {
  const {
    title,
    confirmLabel,
    failureText = "That failed.",
    progress,
    isReady = true,
    onCancel,
    children,
  } = props;
  const id = useId();
  const [done, setDone] = useState<number>();
  const isWorking = done !== undefined;

  async function confirm() {
    setDone(0);
    try {
      await props.onConfirm(setDone);
    } catch (error) {
      setDone(undefined);
      reportFailure(failureText, error);
    }
  }

  return (
    <SmallModal
      title={title}
      role="alertdialog"
      aria-describedby={id}
      onClose={() => isWorking || onCancel()}
    >
      <div id={id} className="mt-3 grid gap-3 wrap-anywhere">
        {children}
        {isWorking && progress && <ProgressBar {...progress} done={done} />}
      </div>
      <div className="mt-6 flex justify-end gap-2">
        <Button variant="quiet" disabled={isWorking} onClick={onCancel}>
          Cancel
        </Button>
        <SubmitButton
          variant="danger"
          size="compact"
          isSubmitting={isWorking}
          disabled={!isReady}
          onClick={() => void confirm()}
        >
          {confirmLabel}
        </SubmitButton>
      </div>
    </SmallModal>
  );
}

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{trigger}</Dropdown.Trigger>
      <Dropdown.Content
        align="end"
        sideOffset={6}
        collisionPadding={8}
        className="z-10 max-h-(--radix-dropdown-menu-content-available-height) max-w-[90vw] min-w-52 overflow-y-auto rounded-md border border-line bg-white p-1.5 text-ui text-ink shadow-lift [--focus:var(--color-action)]"
      >
        {children}
      </Dropdown.Content>
    </Dropdown.Root>
  );
}

interface MenuItemProps {
  icon: IconNode;
  isDangerous?: boolean;
  label: string;
  onSelect: () => void;
}

export function MenuItem({ icon, isDangerous, label, onSelect }: MenuItemProps) {
  return (
    <Dropdown.Item
      onSelect={onSelect}
      className={clsx(
        "flex h-11 cursor-pointer items-center gap-2.5 rounded-sm px-2.5 -outline-offset-2 data-highlighted:bg-mist md:h-9",
        isDangerous && "text-danger",
      )}
    >
      <Icon node={icon} className={isDangerous ? "" : "text-muted"} />
      <span className="truncate">{label}</span>
    </Dropdown.Item>
  );
}

export const MenuSeparator = () => <Dropdown.Separator className="my-1.5 border-t border-line" />;
