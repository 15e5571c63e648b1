import { clsx } from "clsx";
import { ChevronRight } from "lucide";
import { useEffect, useRef } from "react";
import { getErasureTime } from "@contract/erasure";
import type { ReplyEntry } from "@contract/history";
import { describeSpamReason, type Message } from "@contract/message";
import { isPhoneWide } from "~/browser/is-phone-wide";
import { useShortcuts } from "~/inbox/components/shortcuts";
import { Composer, type Tab } from "~/inbox/conversation/composer";
import { useReplyDraft } from "~/inbox/conversation/reply-draft";
import { canBeUndone } from "~/inbox/conversation/reply-entry";
import { mailto } from "~/inbox/conversation/reply-link";
import { Thread } from "~/inbox/conversation/thread";
import { Writers } from "~/inbox/conversation/writers";
import { useConversation } from "~/inbox/data/open-message";
import { useTeam } from "~/inbox/data/team";
import { plainDate } from "~/inbox/wording/dates";
import { getInitials, senderName } from "~/inbox/wording/names";
import { Banner } from "~/ui/banner";
import { Icon } from "~/ui/icon";

export function Sender({ message, onDetails }: { message: Message; onDetails: () => void }) {
  const { firstName, lastName, company, email, phone } = message;
  return (
    <div className="flex items-center gap-3 border-b border-line py-2.5 pr-2 pl-5 md:px-7 md:py-3.5">
      <span
        aria-hidden
        className="grid size-10 flex-none place-items-center rounded-full bg-tint font-semibold text-action-hover max-md:hidden"
      >
        {getInitials(firstName, lastName)}
      </span>
      <div translate="no" className="mr-auto min-w-0 leading-5 wrap-anywhere">
        <h3 className="line-clamp-2 text-h4">
          <bdi>{senderName(message)}</bdi>
        </h3>
        <p className="line-clamp-2">
          <bdi>{company}</bdi>
          <span className={company && "max-md:hidden"}>
            {company && " · "}
            {email ? (
              <a
                href={mailto(email)}
                className="text-action underline decoration-action/35 underline-offset-3 hover:decoration-action"
              >
                {email}
              </a>
            ) : (
              phone
            )}
          </span>
        </p>
      </div>
      <button
        type="button"
        onClick={onDetails}
        className="link flex h-11 flex-none items-center gap-0.5 px-2 md:hidden print:hidden"
      >
        Details
        <Icon node={ChevronRight} />
      </button>
    </div>
  );
}

export function DiscardedBanner({ message }: { message: Message }) {
  const { status } = message;
  const erasesAt = getErasureTime(message, useTeam().settings);
  if (status !== "spam" && status !== "trash") return null;
  return (
    <Banner tone="note" className="mx-5 mt-3 md:mx-7">
      {status === "spam" ? `In Spam: ${describeSpamReason(message)}. ` : "In Trash. "}
      {erasesAt ? `It will be erased after ${plainDate(erasesAt)}.` : "It stays here until someone moves it."}
    </Banner>
  );
}

/** What a phone shows. A wider screen shows all three at once. */
export type Pane = "reading" | "writing" | "details";

interface ConversationPaneProps {
  message: Message;
  pane: Pane;
  tab: Tab;
  onPane: (pane: Pane) => void;
  onTab: (tab: Tab, how: "arrow" | "press") => void;
  onCorrect: () => void;
  onClose: () => void;
}

/** The conversation, and the composer below it. */
export function ConversationPane({
  message,
  pane,
  tab,
  onPane,
  onTab,
  onCorrect,
  onClose,
}: ConversationPaneProps) {
  const { user } = useTeam();
  const conversation = useConversation(message.id);
  const draftState = useReplyDraft(message, conversation.entries);
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    if (pane === "reading") article.current?.focus();
  }, [pane]);

  const undo = (reply: ReplyEntry) => void draftState.undo(reply).then(() => onTab("reply", "press"));
  const undoable = conversation.entries.findLast(
    (entry): entry is ReplyEntry =>
      entry.kind === "reply" && entry.by.id === user.id && canBeUndone(entry.delivery),
  );
  useShortcuts({ undo: undoable && (() => undo(undoable)) }, "[data-details]");

  function backToReading() {
    onPane("reading");
    article.current?.focus();
  }

  return (
    <div
      data-printed
      className={clsx("flex min-h-0 flex-col md:row-span-2", pane === "details" && "max-md:hidden")}
    >
      <div className={clsx("flex-none", pane === "writing" && "max-md:hidden")}>
        <Sender message={message} onDetails={() => onPane("details")} />
        <DiscardedBanner message={message} />
      </div>
      <article
        ref={article}
        // Focusable, so that the keyboard can scroll it.
        tabIndex={0}
        aria-label="Enquiry"
        data-printed
        className={clsx(
          "relative min-h-0 flex-1 overflow-y-auto overscroll-contain px-5 pt-4 outline-none md:px-7 md:pt-6",
          pane === "writing" && "max-md:max-h-[28%] max-md:flex-none",
        )}
      >
        <Thread message={message} conversation={conversation} layout={pane} onUndo={undo} />
      </article>
      <Writers messageId={message.id} />
      <Composer
        message={message}
        entries={conversation.entries}
        draftState={draftState}
        tab={tab}
        onTab={onTab}
        onSent={({ marksHandled }) => article.current && (marksHandled ? onClose() : backToReading())}
        onNoteAdded={() => isPhoneWide() && article.current && backToReading()}
        onAddAddress={onCorrect}
        className={pane === "writing" ? "" : "max-md:hidden"}
      />
    </div>
  );
}
