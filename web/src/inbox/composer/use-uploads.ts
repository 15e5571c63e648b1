import { create } from "zustand";
import type { AttachedFile } from "@contract/file";
import { checkFileLimits, REPLY_FILES } from "@contract/limits";
import { upload } from "~/api/upload";
import { withRetries } from "~/api/with-retries";
import { reportFailure } from "~/inbox/toasts/toast";
import type { ReplyDrafting } from "./use-reply-draft";

export interface Uploading {
  id: string;
  messageId: string;
  file: File;
  percent: number;
  cancel: () => void;
}

/** Outside the composer, because an upload goes on when its dialog is closed. */
const useUploading = create<Uploading[]>(() => []);

const change = (next: (all: Uploading[]) => Uploading[]) => useUploading.setState(next, true);

async function send(messageId: string, file: File, onStored: (stored: AttachedFile) => void) {
  const [id, cancelled] = [crypto.randomUUID(), new AbortController()];
  const remove = () => change((all) => all.filter((each) => each.id !== id));
  const report = (percent: number) =>
    change((all) => all.map((each) => (each.id === id ? { ...each, percent } : each)));
  cancelled.signal.addEventListener("abort", remove);
  change((all) => [...all, { id, messageId, file, percent: 0, cancel: () => cancelled.abort() }]);

  const path = `/messages/${messageId}/files?${new URLSearchParams({ name: file.name, type: file.type })}`;
  // Under its own type, Cloud Functions would try to parse a JSON file, and refuse a broken one.
  const bytes = new Blob([file], { type: "application/octet-stream" });
  try {
    const stored = await withRetries(() => {
      cancelled.signal.throwIfAborted();
      return upload<AttachedFile>(path, bytes, report, cancelled.signal);
    });
    onStored(stored);
  } catch (error) {
    if (!cancelled.signal.aborted) reportFailure(`Failed to attach ${file.name}.`, error);
  } finally {
    remove();
  }
}

export function useUploads(messageId: string, { draft, edit }: ReplyDrafting) {
  const uploading = useUploading().filter((each) => each.messageId === messageId);

  /** Returns why they cannot be attached, if they cannot. */
  function attach(files: File[]) {
    const excess = checkFileLimits(
      [...draft.files, ...uploading.map(({ file }) => file), ...files],
      REPLY_FILES,
    );
    if (excess) return excess;
    for (const file of files)
      void send(messageId, file, (stored) => edit((now) => ({ files: [...now.files, stored] })));
    return undefined;
  }

  return { uploading, attach };
}
