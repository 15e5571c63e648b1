import type { Message } from "@contract/message";
import { Link } from "react-router-dom";
import { useSameSender } from "~/inbox/data/use-same-sender";
import { pathTo, type InboxParams } from "~/inbox/navigation/params";
import { plainDate } from "~/inbox/wording/dates";

const MOST_SHOWN = 10;
const EXCERPT_LENGTH = 120;

export function SameSender({ message, params }: { message: Message; params: InboxParams }) {
  const { messages: shown, hasMore } = useSameSender(message, MOST_SHOWN);
  const groups = Object.entries({
    Later: shown.filter(({ createdAt }) => createdAt > message.createdAt),
    Earlier: shown.filter(({ createdAt }) => createdAt <= message.createdAt),
  });

  return (
    <>
      {groups
        .filter(([, group]) => group.length > 0)
        .map(([when, group]) => (
          <section key={when} className="mt-5 border-t border-line pt-4">
            <h3 className="mb-0.5">{when} messages from this address</h3>
            {group.map(({ id, createdAt, description, status }) => (
              <Link key={id} to={pathTo({ ...params, messageId: id })} className="group mt-2 block">
                <span translate="no" className="block truncate text-action group-hover:underline">
                  {description.slice(0, EXCERPT_LENGTH)}
                </span>
                <span className="text-muted">
                  <time dateTime={createdAt}>{plainDate(createdAt)}</time> ·{" "}
                  <span className="capitalize">{status}</span>
                </span>
              </Link>
            ))}
          </section>
        ))}
      {hasMore && (
        <Link to={pathTo({ search: message.email })} className="link mt-1 inline-block py-1">
          Search for all from this address
        </Link>
      )}
    </>
  );
}
