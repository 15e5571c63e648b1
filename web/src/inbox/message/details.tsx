import { clsx } from "clsx";
import { Reply } from "lucide";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useLocation } from "react-router-dom";
import type { Message } from "@contract/message";
import { READ_BY_OPENING, useChange, type Action } from "~/inbox/actions/changes";
import { Button } from "~/inbox/components/buttons";
import { useShortcuts } from "~/inbox/components/shortcuts";
import type { Tab } from "~/inbox/conversation/composer";
import { useDraft } from "~/inbox/data/drafts";
import type { InboxParams } from "~/inbox/search/params";
import { ConversationPane, type Pane } from "./conversation-pane";
import { CorrectDialog } from "./correct-dialog";
import { Facts, SameSender } from "./facts";
import { Triage } from "./triage";

const openings = new Set<string>();

/** Runs once for each history entry, so going Back to a message that was marked unread leaves it unread. */
export function useReadOnOpening(message: Message) {
  const changeMessages = useChange();
  const { key } = useLocation();
  const markRead = useEffectEvent(() => {
    const opening = `${key} ${message.id}`;
    if (!openings.has(opening)) changeMessages([message], READ_BY_OPENING);
    openings.add(opening);
  });
  useEffect(() => markRead(), []);
}

interface DetailsProps {
  message: Message;
  params: InboxParams;
  pane: Pane;
  mainAction?: Action;
  onPane: (pane: Pane) => void;
  onAction: (action: Action) => void;
  onClose: () => void;
}

/** Mounted anew for each message. */
export function Details({ message, params, pane, mainAction, onPane, onAction, onClose }: DetailsProps) {
  useReadOnOpening(message);
  const [whole, aside] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  const [[note], [reply]] = [useDraft("note", message.id), useDraft("reply", message.id)];
  // Opens on the tab that has a draft.
  const [tab, setTab] = useState<Tab>(!message.email || (note && !reply) ? "note" : "reply");
  const [isCorrecting, setIsCorrecting] = useState(false);
  useEffect(() => {
    if (pane === "details") aside.current?.focus();
  }, [pane, aside]);

  // Synchronous, since a phone shows its keyboard only if the focus moves during the tap.
  function write(chosen: Tab, how: "arrow" | "press" = "press") {
    if (!whole.current) return;
    flushSync(() => {
      setTab(chosen);
      onPane("writing");
    });
    if (how === "press") whole.current.querySelector<HTMLElement>("[data-composer]")?.focus();
  }
  useShortcuts({ reply: () => write("reply"), note: () => write("note") }, "[data-details]");

  return (
    <div
      ref={whole}
      data-printed
      className="grid min-h-0 flex-1 grid-cols-1 grid-rows-[minmax(0,1fr)_auto] md:grid-cols-[minmax(0,1fr)_17.5rem] lg:grid-cols-[minmax(0,1fr)_20.5rem]"
    >
      <ConversationPane
        message={message}
        pane={pane}
        tab={tab}
        onPane={onPane}
        onTab={write}
        onCorrect={() => setIsCorrecting(true)}
        onClose={onClose}
      />
      <section
        ref={aside}
        tabIndex={-1}
        aria-label="Details"
        data-printed
        className={clsx(
          "relative overflow-y-auto overscroll-contain border-line bg-mist px-5 py-4.5 text-meta outline-none md:border-l md:px-6",
          pane !== "details" && "max-md:hidden",
        )}
      >
        <Triage message={message} />
        <Facts message={message} onCorrect={() => setIsCorrecting(true)} />
        <SameSender message={message} params={params} />
      </section>
      <div
        className={clsx(
          "flex flex-wrap gap-2 border-line py-3 pr-4 pl-1.5 max-md:border-t md:border-l md:bg-mist md:px-6 md:pb-6.25 print:hidden",
          pane === "writing" && "max-md:hidden",
        )}
      >
        <Button variant="quiet" onClick={onClose}>
          Close
        </Button>
        {mainAction && (
          <Button
            icon={mainAction.icon}
            variant="secondary"
            className="md:flex-1"
            onClick={() => onAction(mainAction)}
          >
            {mainAction.label}
          </Button>
        )}
        <Button icon={Reply} className="flex-1 md:hidden" onClick={() => write(tab)}>
          {tab === "reply" ? "Reply" : "Note"}
        </Button>
      </div>
      {isCorrecting && <CorrectDialog message={message} onClose={() => setIsCorrecting(false)} />}
    </div>
  );
}
