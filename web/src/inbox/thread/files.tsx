import { PICTURE_TYPES, type AttachedFile } from "@contract/file";
import { API_BASE } from "@contract/site";
import { FileText, Image } from "lucide";
import { fileSize } from "~/ui/file-size";
import { Icon } from "~/ui/icon";

/** A larger picture is only offered, since a preview loads all of it. */
const MAX_PREVIEW_BYTES = 4_000_000;

const isOutlookBundle = ({ name, type }: AttachedFile) =>
  /^winmail.*\.dat$/i.test(name) || type.endsWith("ms-tnef");

export function Files({ messageId, files }: { messageId: string; files: AttachedFile[] }) {
  if (files.length === 0) return null;
  return (
    <>
      <ul aria-label="Files" className="mt-2 flex flex-wrap items-start gap-2">
        {files.map(({ id, name, type, size }) => {
          const href = `${API_BASE}/messages/${messageId}/files/${id}`;
          const isPicture = PICTURE_TYPES.includes(type);
          return (
            <li key={id} className="max-w-full">
              <a
                href={href}
                download={name}
                className="block overflow-hidden rounded-md border border-line-strong bg-white text-meta text-muted hover:bg-mist"
              >
                {isPicture && size <= MAX_PREVIEW_BYTES && (
                  <img
                    src={href}
                    alt=""
                    loading="lazy"
                    className="h-28 w-0 min-w-full bg-mist object-contain"
                  />
                )}
                <span className="flex h-9 items-center gap-2 px-2.5 md:h-8">
                  <Icon node={isPicture ? Image : FileText} className="text-action" />
                  <bdi translate="no" className="truncate font-medium text-ink">
                    {name}
                  </bdi>
                  <span className="flex-none">{fileSize(size)}</span>
                </span>
              </a>
            </li>
          );
        })}
      </ul>
      {files.some(isOutlookBundle) && (
        <p className="mt-1.5 text-meta text-muted">
          Outlook has packed the attachments into winmail.dat, which few other programs open. Ask for them
          again in a plain or HTML mail.
        </p>
      )}
    </>
  );
}
