import type { HistoryEntry } from "@contract/history";
import { clsx } from "clsx";
import { useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useMailSetup } from "~/inbox/data/use-team";
import { CcField } from "./cc-field";
import { NoteForm } from "./note-form";
import { offeredAddresses } from "./recipients";
import { RecordForm } from "./record-form";
import { ReplyForm, type ReplyFormProps } from "./reply-form";
import { Tabs, type Tab } from "./tabs";

interface ComposerProps extends ReplyFormProps {
  entries: HistoryEntry[];
  tab: Tab;
  onTab: (tab: Tab, how: "arrow" | "press") => void;
  onNoteAdded: () => void;
  onAddAddress: () => void;
  className: string;
}

export function Composer({
  entries,
  tab,
  onTab,
  onNoteAdded,
  onAddAddress,
  className,
  ...reply
}: ComposerProps) {
  const {
    message,
    drafting: { draft, edit },
  } = reply;
  const { canReply, ownAddresses } = useMailSetup();
  const panelId = useId();
  const ccInput = useRef<HTMLInputElement>(null);
  const [wantsCc, setWantsCc] = useState(false);

  const isReplying = tab === "reply" && message.email !== "";
  const offered = offeredAddresses(message, entries, ownAddresses);
  const showsCc = isReplying && canReply && (wantsCc || draft.cc !== "" || offered.length > 0);

  function addCc() {
    flushSync(() => setWantsCc(true));
    ccInput.current?.focus();
  }

  return (
    <section
      aria-label="Composer"
      className={clsx(
        "flex min-h-0 flex-col border-line-strong max-md:flex-1 max-md:border-t md:mx-4 md:mb-4 md:flex-none md:rounded-md md:border md:border-edge md:-outline-offset-1 md:outline-action md:has-[:is(textarea,input:not([type])):focus]:outline-2 print:hidden",
        tab === "note" && "bg-mist",
        className,
      )}
    >
      <div className="flex-none border-line md:flex md:items-center md:justify-between md:gap-4 md:border-b md:px-4">
        <Tabs chosen={tab} panelId={panelId} onChoose={onTab} />
        <p className="flex min-w-0 items-center gap-2 border-line text-muted max-md:min-h-11 max-md:border-b max-md:px-5 md:text-meta">
          {tab === "note" && "Only the team sees it"}
          {isReplying && (
            <>
              To{" "}
              <bdi translate="no" className="mr-auto wrap-anywhere text-ink">
                {message.email}
              </bdi>
            </>
          )}
          {isReplying && canReply && !showsCc && (
            <button type="button" onClick={addCc} className="link -mr-2 flex-none p-2">
              Add Cc
            </button>
          )}
        </p>
      </div>
      <div
        id={panelId}
        role="tabpanel"
        aria-label={tab === "note" ? "Note" : "Reply"}
        className="flex min-h-0 flex-1 flex-col"
      >
        {showsCc && (
          <CcField
            ref={ccInput}
            cc={draft.cc}
            offered={offered}
            onChange={(cc) => {
              setWantsCc(true);
              edit(() => ({ cc }));
            }}
          />
        )}
        {tab === "note" && <NoteForm messageId={message.id} onAdded={onNoteAdded} />}
        {isReplying && (canReply ? <ReplyForm {...reply} /> : <RecordForm {...reply} />)}
        {tab === "reply" && !isReplying && (
          <p className="px-5 py-6 md:px-4">
            There is no email address to reply to.{" "}
            <button type="button" data-composer className="link" onClick={onAddAddress}>
              Add one
            </button>
          </p>
        )}
      </div>
    </section>
  );
}
