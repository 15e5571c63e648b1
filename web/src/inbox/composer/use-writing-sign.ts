import { useEffect, useRef } from "react";
import { WRITING_TTL } from "@contract/limits";
import { api } from "~/api/client";

/** Only a courtesy to colleagues, so a failure is passed over. */
const tell = (id: string, isWriting: boolean) =>
  void api("POST /messages/:id/writing", { id, body: { isWriting } }).catch(() => {});

/** Returns what to call on each keystroke. The sign ends with the composer, or when typing has stopped for a while. */
export function useWritingSign(messageId: string) {
  const toldAt = useRef(0);
  const isShown = () => Date.now() - toldAt.current < WRITING_TTL;
  useEffect(() => () => void (isShown() && tell(messageId, false)), [messageId]);

  return (isWriting: boolean) => {
    if (isWriting ? Date.now() - toldAt.current < WRITING_TTL / 2 : !isShown()) return;
    toldAt.current = isWriting ? Date.now() : 0;
    tell(messageId, isWriting);
  };
}
