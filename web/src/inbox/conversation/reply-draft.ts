import { useRef, useState } from "react";
import { toFieldErrors } from "@contract/fields";
import type { AttachedFile } from "@contract/file";
import type { HistoryEntry, ReplyEntry } from "@contract/history";
import { parseAddressList } from "@contract/mail";
import type { Message } from "@contract/message";
import { replySchema, UNDO_WINDOW } from "@contract/reply";
import { ApiError } from "~/api/client";
import { reportFailure, showSuccess, showToast } from "~/inbox/components/toasts";
import { useDraft } from "~/inbox/data/drafts";
import { sendReply, undoReply } from "~/inbox/data/messages";
import { useOpenMessage } from "./context";
import { lastCc } from "./recipients";

interface ReplyDraft {
  /** Changes with every edit, so that sending the same draft twice sends only one reply. */
  id: string;
  text: string;
  /** As typed. */
  cc: string;
  files: AttachedFile[];
  /** The id of the last reply or mail when the draft was started. Removed once the writer is warned of a newer one. */
  lastSeen?: string | null;
}

/** The replies that are back in a draft, so that pressing Undo twice restores the text only once. */
const undone = new Set<string>();

const UNDO_UNCONFIRMED = "The Undo was not confirmed. See whether the reply shows as sent.";

export function useReplyDraft(message: Message, entries: HistoryEntry[]) {
  const [stored, update] = useDraft<ReplyDraft>("reply", message.id);
  const blank: ReplyDraft = { id: "", text: "", cc: lastCc(entries), files: [] };

  function edit(change: (draft: ReplyDraft) => Partial<ReplyDraft>) {
    update((draft = blank) => {
      const next = {
        lastSeen: message.conversation.last?.id ?? null,
        ...draft,
        ...change(draft),
        id: crypto.randomUUID(),
      };
      return next.text || next.files.length > 0 || next.cc !== blank.cc ? next : undefined;
    });
  }

  /** Restores the draft first, above anything typed since, because Undo empties the stored reply. */
  async function undo({ id: replyId, text, cc, files }: ReplyEntry) {
    const restoredId = crypto.randomUUID();
    let typed: ReplyDraft | undefined;
    if (!undone.has(replyId)) {
      update((now) => {
        typed = now;
        const words = [text, now?.text].filter(Boolean).join("\n\n");
        return { id: restoredId, text: words, cc: cc.join(", "), files: [...files, ...(now?.files ?? [])] };
      });
    }
    undone.add(replyId);

    showToast("success", undefined);
    try {
      await undoReply(message.id, replyId);
      showSuccess("Reply taken back", "It is a draft again.");
    } catch (error) {
      const isRefused = error instanceof ApiError && !error.isWorthRetrying;
      if (isRefused) update((now) => (now?.id === restoredId ? typed : now));
      reportFailure(isRefused ? "Failed to undo." : UNDO_UNCONFIRMED, error);
    }
  }

  return { draft: stored ?? blank, edit, update, undo };
}

export type ReplyDraftState = ReturnType<typeof useReplyDraft>;

interface Sending {
  marksHandled?: boolean;
  isRecorded?: boolean;
}

export type OnSent = (sending: Sending) => void;

const NEW_ACTIVITY =
  "Not sent: something has arrived or been sent since you began. Read it above, then send again.";

const UNDONE_ELSEWHERE =
  "Not sent: this reply was taken back in another tab. Send again to send it after all.";
const REFUSED = "Failed to send the reply. It is kept as a draft.";
const UNCONFIRMED =
  "The reply was not confirmed, and is kept as a draft. Send it again: it will leave only once.";

export function useSend(onSent: OnSent) {
  const { message, replyDraft } = useOpenMessage();
  const { draft, update, undo } = replyDraft;
  const [problem, setProblem] = useState<string>();
  const [isSending, setIsSending] = useState(false);
  const isBusy = useRef(false);

  async function send(sending: Sending) {
    const { id: replyId, text, files, lastSeen = message.conversation.last?.id ?? null } = draft;
    const { addresses: cc, invalid } = parseAddressList(draft.cc);
    if (invalid.length > 0)
      return setProblem(`Cc holds something that is not an address: ${invalid.join(", ")}`);
    const fileIds = files.map(({ id }) => id);
    const body = { replyId: replyId || "blank", text, cc, fileIds, lastSeen, ...sending };
    const { error } = replySchema.safeParse(body);
    setProblem(error && Object.values(toFieldErrors(error))[0]);
    if (error || isBusy.current) return;

    isBusy.current = true;
    setIsSending(true);
    try {
      const reply = await sendReply(message.id, body);
      if (reply.delivery.state === "undone") {
        update((now) => now && { ...now, id: crypto.randomUUID() });
        return setProblem(UNDONE_ELSEWHERE);
      }
      update((now) => (now?.id === replyId ? undefined : now));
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
      if (!refusal?.errors.lastSeen)
        return reportFailure(refusal?.isWorthRetrying ? UNCONFIRMED : REFUSED, failure);
      // After this warning, the next Send compares with the conversation that is on screen.
      update((now) => now && { ...now, lastSeen: undefined });
      setProblem(NEW_ACTIVITY);
    } finally {
      isBusy.current = false;
      setIsSending(false);
    }
  }

  return { send: (sending: Sending = {}) => void send(sending), isSending, problem, setProblem };
}
