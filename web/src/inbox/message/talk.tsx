import type { ReplyEntry } from "@contract/history";
import type { Message } from "@contract/message";
import { clsx } from "clsx";
import { useEffect, useRef } from "react";
import { isPhoneWide } from "~/browser/is-phone-wide";
import { Composer } from "~/inbox/composer/composer";
import type { Tab } from "~/inbox/composer/tabs";
import { useReplyDraft } from "~/inbox/composer/use-reply-draft";
import { Writers } from "~/inbox/composer/writers";
import { useConversation } from "~/inbox/data/use-conversation";
import { useTeam } from "~/inbox/data/use-team";
import { useShortcuts } from "~/inbox/keyboard/shortcuts";
import { canBeUndone } from "~/inbox/thread/reply-entry";
import { Thread } from "~/inbox/thread/thread";
import { Sender } from "./sender";
import { Whereabouts } from "./whereabouts";

/** What a phone shows. A wider screen shows all three at once. */
export type Pane = "reading" | "writing" | "details";

interface TalkProps {
  message: Message;
  pane: Pane;
  tab: Tab;
  onPane: (pane: Pane) => void;
  onTab: (tab: Tab, how: "arrow" | "press") => void;
  onCorrect: () => void;
  onClose: () => void;
}

/** The conversation, and the composer below it. */
export function Talk({ message, pane, tab, onPane, onTab, onCorrect, onClose }: TalkProps) {
  const { user } = useTeam();
  const conversation = useConversation(message.id);
  const drafting = useReplyDraft(message, conversation.entries);
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    if (pane === "reading") article.current?.focus();
  }, [pane]);

  const undo = (reply: ReplyEntry) => void drafting.undo(reply).then(() => onTab("reply", "press"));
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
        <Whereabouts message={message} />
      </div>
      <article
        ref={article}
        // It scrolls, which a keyboard must reach.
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
        drafting={drafting}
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
