import type { AttachedFile } from "@contract/file";
import type { HistoryEntry, ReplyEntry } from "@contract/history";
import type { Message } from "@contract/message";
import { ApiError } from "~/api/api-error";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { useDraft } from "~/inbox/data/drafts";
import { reportFailure, showToast } from "~/inbox/toasts/toast";
import { lastCc } from "./recipients";

export interface ReplyDraft {
  /** It goes with the words, so that sending the same draft again sends nothing more. */
  id: string;
  text: string;
  /** As typed. */
  cc: string;
  files: AttachedFile[];
  /** The last reply or mail when the writer began. Missing once they have been shown what came since. */
  lastSeen?: string | null;
}

/** Those whose words are back in a draft, so that Undo, pressed twice, brings them back once. */
const undone = new Set<string>();

export function useReplyDraft(message: Message, entries: HistoryEntry[]) {
  const [stored, revise] = useDraft<ReplyDraft>("reply", message.id);
  const blank: ReplyDraft = { id: "", text: "", cc: lastCc(entries), files: [] };

  function edit(change: (draft: ReplyDraft) => Partial<ReplyDraft>) {
    revise((draft = blank) => {
      const next = {
        lastSeen: message.conversation.last?.id ?? null,
        ...draft,
        ...change(draft),
        id: crypto.randomUUID(),
      };
      return next.text || next.files.length > 0 || next.cc !== blank.cc ? next : undefined;
    });
  }

  /** The words go back in the draft first, above what has been typed since: Undo empties the stored reply. */
  async function undo({ id: replyId, text, cc, files }: ReplyEntry) {
    const restoredId = crypto.randomUUID();
    let typed: ReplyDraft | undefined;
    if (!undone.has(replyId)) {
      revise((now) => {
        typed = now;
        const words = [text, now?.text].filter(Boolean).join("\n\n");
        return { id: restoredId, text: words, cc: cc.join(", "), files: [...files, ...(now?.files ?? [])] };
      });
    }
    undone.add(replyId);

    showToast("success", undefined);
    try {
      await withRetries(() => api("POST /messages/:id/replies/undo", { id: message.id, body: { replyId } }));
      showToast("success", { text: "Reply taken back", detail: "It is a draft again." });
    } catch (error) {
      const isRefused = error instanceof ApiError && !error.isWorthRetrying;
      if (isRefused) revise((now) => (now?.id === restoredId ? typed : now));
      reportFailure(
        isRefused ? "Failed to undo." : "The Undo was not confirmed. See whether the reply shows as sent.",
        error,
      );
    }
  }

  return { draft: stored ?? blank, edit, revise, undo };
}

export type ReplyDrafting = ReturnType<typeof useReplyDraft>;
