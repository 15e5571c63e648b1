import { useEffect, useRef } from "react";
import { PencilLine } from "lucide";
import { WRITING_TTL } from "@contract/limits";
import { api } from "~/api/client";
import { useWriters } from "~/inbox/data/team";
import { Icon } from "~/ui/icon";

/** Only a courtesy to colleagues, so a failure is passed over. */
const tell = (id: string, isWriting: boolean) =>
  void api("POST /messages/:id/writing", { id, body: { isWriting } }).catch(() => {});

/** Returns what to call on each keystroke. The sign ends with the composer, or when typing has stopped for a while. */
export function useWritingIndicator(messageId: string) {
  const toldAt = useRef(0);
  const isShown = () => Date.now() - toldAt.current < WRITING_TTL;
  useEffect(() => () => void (isShown() && tell(messageId, false)), [messageId]);

  return (isWriting: boolean) => {
    if (isWriting ? Date.now() - toldAt.current < WRITING_TTL / 2 : !isShown()) return;
    toldAt.current = isWriting ? Date.now() : 0;
    tell(messageId, isWriting);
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
