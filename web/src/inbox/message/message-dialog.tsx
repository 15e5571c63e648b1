import * as Dialog from "@radix-ui/react-dialog";
import { ArrowLeft, ChevronDown, ChevronUp, X } from "lucide";
import { useEffect, useState, useSyncExternalStore } from "react";
import { isPhoneWide } from "~/browser/window";
import { actionShortcuts, getActions, useChange, type Action } from "~/inbox/actions/changes";
import { IconButton } from "~/inbox/components/buttons";
import { StatusChip } from "~/inbox/components/chips";
import { Modal } from "~/inbox/components/overlays";
import { useShortcuts } from "~/inbox/components/shortcuts";
import { showToast } from "~/inbox/components/toasts";
import { useMessage } from "~/inbox/data/open-message";
import type { InboxParams } from "~/inbox/search/params";
import type { Sortable } from "~/inbox/search/scope";
import { Details, type Pane } from "./details";
import { MoreMenu } from "./more-menu";

function onChange(listener: () => void) {
  const events = ["resize", "scroll"];
  for (const event of events) visualViewport?.addEventListener(event, listener);
  return () => events.forEach((event) => visualViewport?.removeEventListener(event, listener));
}

/** While the user is zoomed in, the dialog must not follow the viewport. */
const measure = (side: "height" | "offsetTop") => () =>
  visualViewport?.scale === 1 ? `${visualViewport[side]}px` : undefined;

/** CSS variables for the part of the screen that a phone's keyboard leaves, which no CSS unit knows. */
function useVisibleArea() {
  return {
    "--visible-height": useSyncExternalStore(onChange, measure("height")),
    "--visible-top": useSyncExternalStore(onChange, measure("offsetTop")),
  } as React.CSSProperties;
}

interface MessageDialogProps {
  id: string;
  params: InboxParams;
  findNeighbours: (message: Sortable) => { previous?: Sortable; next?: Sortable };
  onStep: (to: Sortable) => void;
  onClose: () => void;
  /** Moves the focus, after the dialog has released it. */
  onClosed: (message?: Sortable) => void;
}

export default function MessageDialog(props: MessageDialogProps) {
  const { id, params, findNeighbours, onStep, onClose, onClosed } = props;
  const changeMessages = useChange();
  const { message, isGone, hasFailed } = useMessage(id);
  // A reply or a follow-up date moves a message in its list. Previous and Next use its original position.
  const [asOpened, setAsOpened] = useState(message);
  const [pane, setPane] = useState<Pane>("reading");
  if (message?.id !== asOpened?.id) {
    setAsOpened(message);
    setPane("reading");
  }
  // On a phone, an earlier toast would cover this message.
  useEffect(() => void (isPhoneWide() && showToast("success", undefined)), []);
  const visibleArea = useVisibleArea();
  const { previous, next } = asOpened ? findNeighbours(asOpened) : {};
  const actions = Object.values(getActions(params.view));
  const [mainAction, ...otherActions] = actions.filter(({ appliesTo }) => message && appliesTo(message));

  function perform(action: Action) {
    if (!message || !action.appliesTo(message)) return;
    onClose();
    changeMessages([message], action);
  }

  const stepShortcuts = { next: () => next && onStep(next), previous: () => previous && onStep(previous) };
  useShortcuts({ ...stepShortcuts, ...actionShortcuts(params.view, perform) }, "[data-details]");

  const status = hasFailed ? "Failed to load this message." : "Loading...";
  const steps = [
    { label: "Previous message", icon: ChevronUp, to: previous },
    { label: "Next message", icon: ChevronDown, to: next },
  ];
  return (
    <Modal
      data-details
      onClose={onClose}
      onCloseAutoFocus={(event) => {
        event.preventDefault();
        onClosed(asOpened);
      }}
      style={visibleArea}
      className="flex w-full flex-col overflow-hidden bg-white max-md:mt-(--visible-top) max-md:h-(--visible-height,100dvh) max-md:self-start md:h-[calc(100dvh-2rem)] md:max-w-[min(65rem,100%-2rem)] md:rounded-lg"
    >
      <div className="flex items-center border-b border-line py-1.25 pr-1 pl-5 md:pr-3 md:pl-7">
        {pane !== "reading" && (
          <IconButton
            icon={ArrowLeft}
            label="Back to the conversation"
            onClick={() => setPane("reading")}
            className="-ml-4 md:hidden"
          />
        )}
        <div className="mr-auto flex flex-wrap items-center gap-x-2.5">
          <Dialog.Title className="text-ui">Contact Details</Dialog.Title>
          <span translate="no" className="font-mono text-label text-muted">
            {message?.reference}
          </span>
          {message?.status === "handled" && <StatusChip status="handled" />}
        </div>
        {steps.map(({ label, icon, to }) => (
          <IconButton
            icon={icon}
            key={label}
            label={label}
            disabled={!to}
            onClick={() => to && onStep(to)}
            className="max-sm:hidden"
          />
        ))}
        {message && (
          <MoreMenu message={message} actions={otherActions} onAction={perform} onErased={onClose} />
        )}
        <IconButton icon={X} label="Dismiss details" onClick={onClose} />
      </div>
      {message ? (
        <Details
          key={id}
          message={message}
          params={params}
          pane={pane}
          mainAction={mainAction}
          onPane={setPane}
          onAction={perform}
          onClose={onClose}
        />
      ) : (
        <p role="status" className="px-7 py-20 text-center text-base">
          {isGone ? "This message does not exist, or has been erased." : status}
        </p>
      )}
    </Modal>
  );
}
