import { PencilLine } from "lucide";
import { useEffect, useRef } from "react";
import { WRITING_TTL } from "@contract/limits";
import { reportWriting, useWriters } from "~/inbox/data/messages";
import { Icon } from "~/ui/icon";

/** Returns a function to call on each keystroke. The indicator ends on unmount, or after a pause in typing. */
export function useWritingIndicator(messageId: string) {
  const reportedAt = useRef(0);
  const isShown = () => Date.now() - reportedAt.current < WRITING_TTL;
  useEffect(() => () => void (isShown() && reportWriting(messageId, false)), [messageId]);

  return (isWriting: boolean) => {
    if (isWriting ? Date.now() - reportedAt.current < WRITING_TTL / 2 : !isShown()) return;
    reportedAt.current = isWriting ? Date.now() : 0;
    reportWriting(messageId, isWriting);
  };
}

const names = new Intl.ListFormat("en-US");

export function Writers({ messageId }: { messageId: string }) {
  const writers = useWriters(messageId);
  return (
    <div
      aria-live="polite"
      className="flex-none px-5 text-meta text-muted md:min-h-2 md:px-8.25 print:hidden"
    >
      {writers.length > 0 && (
        <p className="flex h-8 items-center gap-1.5">
          <Icon node={PencilLine} size={13} />
          <span className="truncate">
            <strong translate="no" className="font-medium text-body">
              {names.format(writers.map(({ name }) => name))}
            </strong>{" "}
            {writers.length > 1 ? "are" : "is"} writing a reply…
          </span>
        </p>
      )}
    </div>
  );
}
