import type * as z from "zod/mini";
import type { AttachedFile } from "@contract/file";
import type { replySchema } from "@contract/reply";
import { upload } from "~/api/upload";
import { withRetries } from "~/api/with-retries";
import { request, requestWithRetries } from "./api";
import { useInboxState } from "./context";
import { useTeam } from "./team";

export const addNote = (id: string, body: { id?: string; text: string }) =>
  requestWithRetries("POST /messages/:id/notes", { id, body });

export const sendReply = async (id: string, body: z.input<typeof replySchema>) =>
  (await requestWithRetries("POST /messages/:id/replies", { id, body })).data.data;

export const undoReply = (id: string, replyId: string) =>
  requestWithRetries("POST /messages/:id/replies/undo", { id, body: { replyId } });

export function uploadAttachment(
  id: string,
  file: File,
  onProgress: (percent: number) => void,
  signal: AbortSignal,
) {
  const path = `/messages/${id}/files?${new URLSearchParams({ name: file.name, type: file.type })}`;
  // Under its own type, Cloud Functions would try to parse a JSON file, and refuse a broken one.
  const bytes = new Blob([file], { type: "application/octet-stream" });
  return withRetries(() => {
    signal.throwIfAborted();
    return upload<AttachedFile>(path, bytes, onProgress, signal);
  });
}

/** Only a courtesy to colleagues, so a failure is ignored. */
export const reportWriting = (id: string, isWriting: boolean) =>
  void request("POST /messages/:id/writing", { id, body: { isWriting } }).catch(() => {});

/** The colleagues who are writing a reply to this message. */
export function useWriters(messageId: string) {
  const { colleagues, user } = useTeam();
  const writers = Object.values(useInboxState((state) => state.writers));
  return colleagues.filter(
    ({ id }) =>
      id !== user.id && writers.some((writer) => writer?.userId === id && writer.messageId === messageId),
  );
}
