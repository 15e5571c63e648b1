import { useRef, useState } from "react";
import { toFieldErrors } from "@contract/fields";
import { parseAddressList } from "@contract/mail";
import type { Message } from "@contract/message";
import { replySchema, UNDO_WINDOW } from "@contract/reply";
import { ApiError } from "~/api/api-error";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { reportFailure, showToast } from "~/inbox/toasts/toast";
import type { ReplyDrafting } from "./use-reply-draft";

interface Sending {
  marksHandled?: boolean;
  isRecorded?: boolean;
}

const NEWS = "Not sent: something has arrived or been sent since you began. Read it above, then send again.";

const REFUSED = "Failed to send the reply. It is kept as a draft.";
const UNCONFIRMED =
  "The reply was not confirmed, and is kept as a draft. Send it again: it will leave only once.";

export function useSend(
  message: Message,
  { draft, revise, undo }: ReplyDrafting,
  onSent: (sending: Sending) => void,
) {
  const [problem, setProblem] = useState<string>();
  const [isSending, setIsSending] = useState(false);
  const isBusy = useRef(false);

  /** The writer has now been shown the news, so the next Send goes by what is on screen. */
  function showNews() {
    revise((now) => {
      if (!now) return undefined;
      const { lastSeen, ...rest } = now;
      return rest;
    });
    setProblem(NEWS);
  }

  async function send(sending: Sending) {
    const { id: replyId, text, files, lastSeen = message.conversation.last?.id ?? null } = draft;
    const { addresses: cc, invalid } = parseAddressList(draft.cc);
    if (invalid.length > 0)
      return setProblem(`Cc holds something that is not an address: ${invalid.join(", ")}`);
    const body = {
      replyId: replyId || "blank",
      text,
      cc,
      fileIds: files.map(({ id }) => id),
      lastSeen,
      ...sending,
    };
    const { error } = replySchema.safeParse(body);
    setProblem(error && Object.values(toFieldErrors(error))[0]);
    if (error || isBusy.current) return;

    isBusy.current = true;
    setIsSending(true);
    try {
      const { data: reply } = (
        await withRetries(() => api("POST /messages/:id/replies", { id: message.id, body }))
      ).data;
      if (reply.delivery.state === "undone") {
        revise((now) => now && { ...now, id: crypto.randomUUID() });
        return setProblem(
          "Not sent: this reply was taken back in another tab. Send again to send it after all.",
        );
      }
      revise((now) => (now?.id === replyId ? undefined : now));
      if (sending.marksHandled) {
        const done = sending.isRecorded ? "Reply recorded" : "Sending the reply";
        showToast("success", {
          text: done,
          detail: "Message marked as handled.",
          undo: () => void undo(reply),
          lifetimeMs: UNDO_WINDOW,
        });
      }
      onSent(sending);
    } catch (failure) {
      if (failure instanceof ApiError && failure.errors.lastSeen) showNews();
      // A toast, because the dialog may have closed by now.
      else
        reportFailure(
          failure instanceof ApiError && failure.isWorthRetrying ? UNCONFIRMED : REFUSED,
          failure,
        );
    } finally {
      isBusy.current = false;
      setIsSending(false);
    }
  }

  return { send: (sending: Sending = {}) => void send(sending), isSending, problem, setProblem };
}
