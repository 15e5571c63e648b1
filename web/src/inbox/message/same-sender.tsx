import type { Message } from "@contract/message";
import { queries } from "@contract/queries";
import { useMemo } from "react";
import { Link } from "react-router-dom";
import { tap } from "rxjs";
import { changedMessages, listen } from "~/inbox/data/firestore";
import { useInbox, useKnownMessages } from "~/inbox/data/inbox-context";
import { select } from "~/inbox/data/matching";
import { useLive } from "~/inbox/data/use-live";
import { StatusChip } from "~/inbox/parts/chips";
import { plainDate } from "~/inbox/parts/dates";
import { pathTo, type Place } from "~/inbox/parts/place";

const MOST_SHOWN = 10;
const EXCERPT_LENGTH = 120;

export function SameSender({ message, place }: { message: Message; place: Place }) {
  const { db, cache } = useInbox();
  const spec = useMemo(() => queries.fromSender(message.emailKey), [message.emailKey]);
  // The open message may be among them, and one more shows whether the list is cut.
  useLive(
    useMemo(
      () =>
        listen(db, spec, MOST_SHOWN + 2).pipe(tap((snapshot) => cache.receive(changedMessages(snapshot)))),
      [db, cache, spec],
    ),
  );
  const others = select(spec, useKnownMessages()).filter(({ id }) => id !== message.id);
  const shown = others.slice(0, MOST_SHOWN);
  const groups = Object.entries({
    Later: shown.filter(({ createdAt }) => createdAt > message.createdAt),
    Earlier: shown.filter(({ createdAt }) => createdAt <= message.createdAt),
  });

  return (
    <>
      {groups
        .filter(([, group]) => group.length > 0)
        .map(([when, group]) => (
          <section key={when} className="mt-4.5 border-t border-line pt-3.5">
            <h3 className="mb-0.5">{when} messages from this address</h3>
            {group.map(({ id, createdAt, description, status }) => (
              <Link
                key={id}
                to={pathTo({ ...place, messageId: id })}
                className="group flex min-h-11 items-center gap-2 md:min-h-7"
              >
                <time dateTime={createdAt} className="w-32 flex-none text-muted">
                  {plainDate(createdAt)}
                </time>
                <span className="flex-1 truncate text-action group-hover:underline">
                  {description.slice(0, EXCERPT_LENGTH)}
                </span>
                <StatusChip status={status} />
              </Link>
            ))}
          </section>
        ))}
      {others.length > MOST_SHOWN && (
        <Link to={pathTo({ search: message.email })} className="link mt-1 inline-block py-1">
          Search for all from this address
        </Link>
      )}
    </>
  );
}
