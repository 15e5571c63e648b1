import type { AttachedFile } from "@contract/file";
import { X } from "lucide";
import type { ReactNode } from "react";
import { fileSize } from "~/ui/file-size";
import { Icon } from "~/ui/icon";
import type { Uploading } from "./use-uploads";

function Attachment({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove: () => void;
  children: ReactNode;
}) {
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
