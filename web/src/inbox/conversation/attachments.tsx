import { X } from "lucide";
import type { PropsWithChildren } from "react";
import { create } from "zustand";
import type { AttachedFile } from "@contract/file";
import { checkFileLimits, REPLY_FILES } from "@contract/limits";
import { reportFailure } from "~/inbox/components/toasts";
import { Verbatim } from "~/inbox/components/verbatim";
import { uploadAttachment } from "~/inbox/data/messages";
import { fileSize } from "~/ui/file-size";
import { Icon } from "~/ui/icon";
import { useOpenMessage } from "./context";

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

export function useUploads() {
  const { message, replyDraft } = useOpenMessage();
  const uploading = useUploading().filter((each) => each.messageId === message.id);

  /** Returns an error message if the files are over the limits. */
  function attach(files: File[]) {
    const all = [...replyDraft.draft.files, ...uploading.map(({ file }) => file), ...files];
    const excess = checkFileLimits(all, REPLY_FILES);
    if (excess) return excess;
    for (const file of files)
      void send(message.id, file, (stored) => replyDraft.edit((now) => ({ files: [...now.files, stored] })));
    return undefined;
  }

  return { uploading, attach };
}

function Attachment({ name, onRemove, children }: PropsWithChildren<{ name: string; onRemove: () => void }>) {
  return (
    <li className="flex h-11 max-w-full items-center gap-2 rounded-md border border-line-strong pl-2.5 text-meta text-muted md:h-8">
      <Verbatim className="truncate font-medium text-ink">{name}</Verbatim>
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

export function Attachments({ uploading }: { uploading: Uploading[] }) {
  const { draft, edit } = useOpenMessage().replyDraft;
  const remove = (id: string) => edit(({ files }) => ({ files: files.filter((file) => file.id !== id) }));
  if (draft.files.length + uploading.length === 0) return null;
  return (
    <ul
      aria-label="Attached files"
      className="flex max-h-28 flex-none flex-wrap gap-2 overflow-y-auto px-5 pb-2 md:px-4"
    >
      {draft.files.map((file) => (
        <Attachment key={file.id} name={file.name} onRemove={() => remove(file.id)}>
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
