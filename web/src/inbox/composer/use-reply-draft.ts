import type { AttachedFile } from "@contract/file";
import type { HistoryEntry, ReplyEntry } from "@contract/history";
import type { Message } from "@contract/message";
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

/** So that Undo, pressed twice, brings the words back once. */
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

  /** Puts a reply that has not left back in the composer, above whatever has been typed since. */
  async function undo({ id: replyId, text, cc, files }: ReplyEntry) {
    showToast("success", undefined);
    try {
      await withRetries(() => api("POST /messages/:id/replies/undo", { id: message.id, body: { replyId } }));
    } catch (error) {
      return reportFailure("Failed to undo.", error);
    }
    if (undone.has(replyId)) return;
    undone.add(replyId);
    revise((typed) => ({
      id: crypto.randomUUID(),
      text: [text, typed?.text].filter(Boolean).join("\n\n"),
      cc: cc.join(", "),
      files: [...files, ...(typed?.files ?? [])],
    }));
    showToast("success", { text: "Reply taken back", detail: "It is a draft again." });
  }

  return { draft: stored ?? blank, edit, revise, undo };
}

export type ReplyDrafting = ReturnType<typeof useReplyDraft>;
