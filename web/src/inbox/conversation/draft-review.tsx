import type { PropsWithChildren } from "react";
import { Button } from "~/inbox/components/buttons";
import { Verbatim } from "~/inbox/components/verbatim";
import { useTeam } from "~/inbox/data/team";
import { Checkbox } from "~/ui/checkbox";
import { useOpenMessage } from "./context";
import { PlainText } from "./entry";

// What the writer must see before a reply leaves.

/** The quote, exactly as it will be sent. Until there is a reply to send, its room goes to the conversation. */
export function QuotePreview() {
  const { draft, quote, edit } = useOpenMessage().replyDraft;
  if (!quote) return null;
  const { id, text, outsiders, isIncluded } = quote;
  // Ticking it is a choice only where it would otherwise stay out.
  const toggle = () => edit(() => ({ quotedId: isIncluded ? null : outsiders.length > 0 ? id : undefined }));
  return (
    <div className="px-5 py-2 text-meta text-muted md:px-4">
      <Checkbox checked={isIncluded} onChange={toggle} className="gap-2!">
        <span>
          Quote their message
          {outsiders.length > 0 && (
            <>
              , which was not sent to <Verbatim className="wrap-anywhere">{outsiders.join(", ")}</Verbatim>
            </>
          )}
        </span>
      </Checkbox>
      {isIncluded && draft.text && (
        // Focusable, so that the keyboard can scroll it.
        <section tabIndex={0} aria-label="Quote" className="relative max-h-17 overflow-y-auto pl-6">
          <PlainText text={text} />
        </section>
      )}
    </div>
  );
}

function Hold({ label, onConfirm, children }: PropsWithChildren<{ label: string; onConfirm: () => void }>) {
  return (
    <div className="mx-5 mb-2 flex items-center gap-3 rounded-md bg-warn-surface py-1.5 pr-1.5 pl-3 text-meta text-warn md:mx-4">
      <div role="status" className="min-w-0 flex-1 wrap-anywhere">
        {children}
      </div>
      <Button variant="secondary" onClick={onConfirm}>
        {label}
      </Button>
    </div>
  );
}

/** Each has a button of its own, so that no repeated click or key on Send can confirm it. */
export function Holds({ onConfirmed }: { onConfirmed: () => void }) {
  const { message, replyDraft } = useOpenMessage();
  const { news, openBlanks, annotate } = replyDraft;
  const { user } = useTeam();

  const confirm = (fields: Parameters<typeof annotate>[0]) => () => {
    annotate(fields);
    onConfirmed();
  };

  return (
    <>
      {news && (
        <Hold key={news.id} label="I have read it" onConfirm={confirm({ seenUntil: message.lastActivityAt })}>
          <p className="font-medium">
            {news.by.id === user.id ? "You" : <Verbatim>{news.by.name || "Someone"}</Verbatim>}{" "}
            {news.kind === "reply" ? "replied" : "wrote"} since you began.
          </p>
          <Verbatim className="block truncate">{news.excerpt}</Verbatim>
        </Hold>
      )}
      {openBlanks.length > 0 && (
        <Hold label="Leave as is" onConfirm={confirm({ blanks: [] })}>
          Fill in <Verbatim className="font-medium">{openBlanks.join(", ")}</Verbatim> before you send.
        </Hold>
      )}
    </>
  );
}
