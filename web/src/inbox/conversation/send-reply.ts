import { useRef, useState } from "react";
import { toFieldErrors } from "@contract/fields";
import { parseAddressList } from "@contract/mail";
import { replySchema, UNDO_WINDOW } from "@contract/reply";
import { ApiError } from "~/api/client";
import { clearFailure, reportFailure, showToast } from "~/inbox/components/toasts";
import { useList } from "~/inbox/data/lists";
import { sendReply } from "~/inbox/data/messages";
import { useRefreshMessage } from "~/inbox/data/open-message";
import { useOpenMessage } from "./context";
import { undoing, type ReplyDraftState } from "./reply-draft";

interface Sending {
  marksHandled?: boolean;
  isRecorded?: boolean;
}

export type OnSent = (sending: Sending) => void;

const NEW_ACTIVITY = "Not sent: something has arrived or been sent since you began.";
const UNDONE_ELSEWHERE =
  "Not sent: this reply was taken back in another tab. Send again to send it after all.";
const REFUSED = "Failed to send the reply. It is kept as a draft.";
const UNCONFIRMED =
  "The reply was not confirmed, and is kept as a draft. Send it again: it will leave only once.";

/** Why the draft must not leave yet. Pressing Send again gets past none of these. */
function findObstacle({ draft, news, openBlanks }: ReplyDraftState, messageId: string) {
  const { invalid } = parseAddressList(draft.cc);
  if (invalid.length > 0) return `Cc holds something that is not an address: ${invalid.join(", ")}`;
  if (undoing.has(messageId)) return "Not sent: the Undo is still on its way.";
  if (news) return NEW_ACTIVITY;
  if (openBlanks.length > 0) return "Not sent: a blank is not filled in.";
  return draft.awaitedFiles[0] && `Not sent: ${draft.awaitedFiles[0].name} is not attached yet.`;
}

export function useSend(onSent: OnSent) {
  const { message, replyDraft } = useOpenMessage();
  const { draft, quote, update, annotate, undo } = replyDraft;
  const { view } = useList().params;
  const refreshMessage = useRefreshMessage();
  const [problem, setProblem] = useState<string>();
  const [isSending, setIsSending] = useState(false);
  const isBusy = useRef(false);

  async function send(sending: Sending) {
    if (isBusy.current) return;
    const body = {
      replyId: draft.id || "blank",
      text: draft.text,
      cc: parseAddressList(draft.cc).addresses,
      fileIds: draft.files.map(({ id }) => id),
      quotedId: quote?.isIncluded ? quote.id : null,
      lastSeen: message.conversation.last?.id ?? null,
      endsFollowUp: view === "follow-up",
      ...sending,
    };
    const { error } = replySchema.safeParse(body);
    const obstacle =
      findObstacle(replyDraft, message.id) ?? (error && Object.values(toFieldErrors(error))[0]);
    setProblem(obstacle);
    if (obstacle) return;

    const act = `reply ${message.id}`;
    isBusy.current = true;
    setIsSending(true);
    try {
      const reply = await sendReply(message.id, body);
      clearFailure(act);
      if (reply.delivery.state === "undone") {
        annotate({ id: crypto.randomUUID() });
        return setProblem(UNDONE_ELSEWHERE);
      }
      update((now) => (now?.id === draft.id ? undefined : now));
      if (sending.marksHandled) {
        showToast("success", {
          text: sending.isRecorded ? "Reply recorded" : "Sending the reply",
          detail: "Message marked as handled.",
          undo: () => void undo(reply),
          lifetimeMs: UNDO_WINDOW,
        });
      }
      onSent(sending);
    } catch (failure) {
      const refusal = failure instanceof ApiError ? failure : undefined;
      // A toast, because the dialog may have closed by now.
      reportFailure(refusal?.isWorthRetrying ? UNCONFIRMED : REFUSED, failure, act);
      // The server knows something that this tab has yet to hear.
      if (refusal?.status === 409) refreshMessage(message.id);
    } finally {
      isBusy.current = false;
      setIsSending(false);
    }
  }

  return { send: (sending: Sending = {}) => void send(sending), isSending, problem, setProblem };
}
