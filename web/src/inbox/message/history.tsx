import { clsx } from "clsx";
import { Lock } from "lucide";
import { useNow } from "~/browser/use-now";
import { useConversation } from "~/inbox/data/use-conversation";
import { useTeam } from "~/inbox/data/use-team";
import { dateAndTime, moment } from "~/inbox/wording/dates";
import { Icon } from "~/ui/icon";
import { describeEntry } from "./describe-entry";
import { NoteForm } from "./note-form";
import { Words } from "./words";

export function History({ messageId }: { messageId: string }) {
  const { admins } = useTeam();
  const now = useNow();
  const { entries, hasFailed } = useConversation(messageId);

  return (
    <section>
      <div className="mb-1.75 flex justify-between">
        <h3>Notes and history</h3>
        <p className="flex items-center gap-1 text-muted">
          <Icon node={Lock} size={12} />
          Private
        </p>
      </div>
      <NoteForm messageId={messageId} />
      {hasFailed && <p className="mt-2.5 text-danger">Failed to load the history.</p>}
      <ol aria-label="History" className="mt-2.5 ml-0.75">
        {entries.map((entry) => (
          <li
            key={entry.id}
            className={clsx(
              "relative pb-1.75 pl-3.75 leading-[1.45] wrap-anywhere text-muted last:pb-0",
              "before:absolute before:top-2.5 before:left-0 before:h-full before:border-l before:border-line-strong last:before:hidden",
              "after:absolute after:top-1.5 after:-left-0.75 after:size-1.75 after:rounded-full after:border",
              entry.kind === "note"
                ? "after:border-action after:bg-action"
                : "after:border-edge after:bg-mist",
            )}
          >
            <div className="flex justify-between gap-3">
              {describeEntry(entry, admins)}
              <time dateTime={entry.at} title={dateAndTime(entry.at)} className="flex-none">
                {moment(entry.at, now)}
              </time>
            </div>
            {entry.kind === "note" && <Words text={entry.text} className="text-ink" />}
          </li>
        ))}
      </ol>
    </section>
  );
}
