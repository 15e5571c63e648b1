import type { HistoryEntry } from "@contract/history";
import { queries } from "@contract/queries";
import { clsx } from "clsx";
import { Lock } from "lucide";
import { useMemo } from "react";
import { map } from "rxjs";
import { listen } from "~/inbox/data/firestore";
import { useInbox, useTeam } from "~/inbox/data/inbox-context";
import { useLive } from "~/inbox/data/use-live";
import { dateAndTime, moment } from "~/inbox/parts/dates";
import { useNow } from "~/inbox/parts/use-now";
import { Icon } from "~/ui/icon";
import { describeEntry } from "./describe-entry";
import { NoteForm } from "./note-form";

export function History({ messageId }: { messageId: string }) {
  const { db } = useInbox();
  const { admins } = useTeam();
  const now = useNow();
  const source = useMemo(
    () =>
      listen(db, queries.historyOf(messageId)).pipe(
        map(({ docs }) => docs.map((doc) => ({ ...doc.data(), id: doc.id }) as HistoryEntry)),
      ),
    [db, messageId],
  );
  const { value: entries = [], hasFailed } = useLive(source);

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
            {entry.kind === "note" && (
              <p dir="auto" className="whitespace-pre-wrap text-ink">
                {entry.text}
              </p>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
