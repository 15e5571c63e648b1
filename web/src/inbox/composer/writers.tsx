import { PencilLine } from "lucide";
import { useWriters } from "~/inbox/data/use-writers";
import { Icon } from "~/ui/icon";

const names = new Intl.ListFormat("en-US");

export function Writers({ messageId }: { messageId: string }) {
  const writers = useWriters(messageId);
  return (
    <div
      aria-live="polite"
      className="flex-none px-5 text-meta text-muted md:min-h-2 md:px-8.25 print:hidden"
    >
      {writers.length > 0 && (
        <p className="flex h-8 items-center gap-1.5">
          <Icon node={PencilLine} size={13} />
          <span className="truncate">
            <strong translate="no" className="font-medium text-body">
              {names.format(writers.map(({ name }) => name))}
            </strong>{" "}
            {writers.length > 1 ? "are" : "is"} writing a reply…
          </span>
        </p>
      )}
    </div>
  );
}
