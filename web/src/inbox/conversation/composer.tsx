import { clsx } from "clsx";
import { Lock, Reply } from "lucide";
import { useId, useRef, useState, type KeyboardEvent, type Ref } from "react";
import { flushSync } from "react-dom";
import { parseAddressList } from "@contract/mail";
import { Verbatim } from "~/inbox/components/verbatim";
import { useMailSetup } from "~/inbox/data/team";
import { Checkbox } from "~/ui/checkbox";
import { Icon } from "~/ui/icon";
import { useOpenMessage } from "./context";
import { NoteForm } from "./note-form";
import { RecordForm, ReplyForm } from "./reply-forms";
import { includesAddress, offeredAddresses, toggleAddress } from "./recipients";
import type { OnSent } from "./send-reply";

const TABS = [
  { tab: "reply", label: "Reply", icon: Reply },
  { tab: "note", label: "Note", icon: Lock },
] as const;

function Tabs({ panelId }: { panelId: string }) {
  const { tab: chosen, openTab } = useOpenMessage();
  function switchOnArrow({ key, currentTarget }: KeyboardEvent<HTMLElement>) {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    currentTarget.parentElement?.querySelector<HTMLElement>("[aria-selected=false]")?.focus();
    openTab(chosen === "reply" ? "note" : "reply", "arrow");
  }

  return (
    <div
      role="tablist"
      aria-label="Reply or note"
      className="flex flex-none gap-6 border-line max-md:border-b max-md:px-5 md:gap-5"
    >
      {TABS.map(({ tab, label, icon }) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === chosen}
          aria-controls={panelId}
          tabIndex={tab === chosen ? 0 : -1}
          onClick={() => openTab(tab)}
          onKeyDown={switchOnArrow}
          className="-mb-px flex h-11 items-center gap-1.5 border-y-2 border-transparent font-medium text-muted -outline-offset-2 aria-selected:border-b-action aria-selected:text-ink md:h-9.5"
        >
          <Icon node={icon} size={14} />
          {label}
        </button>
      ))}
    </div>
  );
}

interface CcFieldProps {
  ref: Ref<HTMLInputElement>;
  cc: string;
  offered: string[];
  onChange: (cc: string) => void;
}

function CcField({ ref, cc, offered, onChange }: CcFieldProps) {
  const { addresses } = parseAddressList(cc);
  return (
    <div className="border-b border-line px-5 text-ui md:px-4 md:text-meta">
      <label className="flex h-11 items-center gap-2 text-muted md:h-8.5">
        Cc
        <input
          ref={ref}
          value={cc}
          inputMode="email"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onChange={({ target }) => onChange(target.value)}
          className="h-full min-w-0 flex-1 text-base text-ink outline-none md:text-meta"
        />
      </label>
      {offered.length > 0 && (
        <div
          role="group"
          aria-label="Others in this conversation"
          className="flex flex-wrap gap-x-8 gap-y-6 pt-1 pb-3 md:gap-x-6 md:gap-y-3 md:pt-0 md:pb-2"
        >
          {offered.map((address) => (
            <Checkbox
              key={address}
              checked={includesAddress(address, addresses)}
              onChange={() => onChange(toggleAddress(cc, address))}
              className="gap-2!"
            >
              <Verbatim className="wrap-anywhere">{address}</Verbatim>
            </Checkbox>
          ))}
        </div>
      )}
    </div>
  );
}

export function Composer({ onSent, onNoteAdded }: { onSent: OnSent; onNoteAdded: () => void }) {
  const { message, conversation, replyDraft, pane, tab, openCorrection } = useOpenMessage();
  const { draft, edit } = replyDraft;
  const { canReply, ownAddresses } = useMailSetup();
  const panelId = useId();
  const ccInput = useRef<HTMLInputElement>(null);
  const [wantsCc, setWantsCc] = useState(false);

  const isReplying = tab === "reply" && message.email !== "";
  const offered = offeredAddresses(message, conversation.entries, ownAddresses);
  const showsCc = isReplying && canReply && (wantsCc || draft.cc !== "" || offered.length > 0);

  function editCc(cc: string) {
    setWantsCc(true);
    edit(() => ({ cc }));
  }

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
        pane !== "writing" && "max-md:hidden",
      )}
    >
      <div className="flex-none border-line md:flex md:items-center md:justify-between md:gap-4 md:border-b md:px-4">
        <Tabs panelId={panelId} />
        <p className="flex min-w-0 items-center gap-2 border-line text-muted max-md:min-h-11 max-md:border-b max-md:px-5 md:text-meta">
          {tab === "note" && "Only the team sees it"}
          {isReplying && (
            <>
              To <Verbatim className="mr-auto wrap-anywhere text-ink">{message.email}</Verbatim>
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
        className="flex min-h-0 flex-1 flex-col max-md:overflow-y-auto"
      >
        {showsCc && <CcField ref={ccInput} cc={draft.cc} offered={offered} onChange={editCc} />}
        {tab === "note" && <NoteForm onAdded={onNoteAdded} />}
        {isReplying && (canReply ? <ReplyForm onSent={onSent} /> : <RecordForm onSent={onSent} />)}
        {tab === "reply" && !isReplying && (
          <p className="px-5 py-6 md:px-4">
            There is no email address to reply to.{" "}
            <button type="button" data-composer className="link" onClick={openCorrection}>
              Add one
            </button>
          </p>
        )}
      </div>
    </section>
  );
}
