import { X } from "lucide";
import type { PropsWithChildren } from "react";
import { create } from "zustand";
import type { AttachedFile } from "@contract/file";
import { checkFileLimits, REPLY_FILES } from "@contract/limits";
import { reportFailure } from "~/inbox/components/toasts";
import { uploadAttachment } from "~/inbox/data/messages";
import { fileSize } from "~/ui/file-size";
import { Icon } from "~/ui/icon";
import type { ReplyDraftState } from "./reply-draft";

interface Uploading {
  id: string;
  messageId: string;
  file: File;
  percent: number;
  cancel: () => void;
}

/** Global, because an upload continues after its dialog is closed. */
const useUploading = create<Uploading[]>(() => []);

const change = (next: (all: Uploading[]) => Uploading[]) => useUploading.setState(next, true);

async function send(messageId: string, file: File, onStored: (stored: AttachedFile) => void) {
  const [id, cancelled] = [crypto.randomUUID(), new AbortController()];
  const remove = () => change((all) => all.filter((each) => each.id !== id));
  const report = (percent: number) =>
    change((all) => all.map((each) => (each.id === id ? { ...each, percent } : each)));
  cancelled.signal.addEventListener("abort", remove);
  change((all) => [...all, { id, messageId, file, percent: 0, cancel: () => cancelled.abort() }]);

  try {
    onStored(await uploadAttachment(messageId, file, report, cancelled.signal));
  } catch (error) {
    if (!cancelled.signal.aborted) reportFailure(`Failed to attach ${file.name}.`, error);
  } finally {
    remove();
  }
}

export function useUploads(messageId: string, { draft, edit }: ReplyDraftState) {
  const uploading = useUploading().filter((each) => each.messageId === messageId);

  /** Returns an error message if the files are over the limits. */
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

function Attachment({ name, onRemove, children }: PropsWithChildren<{ name: string; onRemove: () => void }>) {
  return (
    <li className="flex h-11 max-w-full items-center gap-2 rounded-md border border-line-strong pl-2.5 text-meta text-muted md:h-8">
      <bdi translate="no" className="truncate font-medium text-ink">
        {name}
      </bdi>
      <span className="flex flex-none">{children}</span>
      <button
        type="button"
        aria-label={`Remove ${name}`}
        onClick={onRemove}
        className="grid aspect-square h-full flex-none place-items-center rounded-md hover:bg-mist"
      >
        <Icon node={X} size={14} />
      </button>
    </li>
  );
}

interface AttachmentsProps {
  files: AttachedFile[];
  uploading: Uploading[];
  onRemove: (file: AttachedFile) => void;
}

export function Attachments({ files, uploading, onRemove }: AttachmentsProps) {
  if (files.length + uploading.length === 0) return null;
  return (
    <ul
      aria-label="Attached files"
      className="flex max-h-28 flex-none flex-wrap gap-2 overflow-y-auto px-5 pb-2 md:px-4"
    >
      {files.map((file) => (
        <Attachment key={file.id} name={file.name} onRemove={() => onRemove(file)}>
          {fileSize(file.size)}
        </Attachment>
      ))}
      {uploading.map(({ id, file, percent, cancel }) => (
        <Attachment key={id} name={file.name} onRemove={cancel}>
          <progress
            aria-label={`Uploading ${file.name}`}
            value={percent}
            max={100}
            className="w-16 accent-action"
          />
        </Attachment>
      ))}
    </ul>
  );
}
