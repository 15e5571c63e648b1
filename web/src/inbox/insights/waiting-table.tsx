import type { Message } from "@contract/message";
import { Link } from "react-router-dom";
import { Owner } from "~/inbox/chips/avatar";
import { FollowUpChip, TopicChip } from "~/inbox/chips/chips";
import { pathTo } from "~/inbox/navigation/params";
import { roughly } from "~/inbox/wording/dates";
import { fullName } from "~/inbox/wording/words";

export function WaitingTable({ messages, now }: { messages: Message[]; now: number }) {
  if (messages.length === 0) return <p className="mt-4.5 text-muted">Nobody is waiting.</p>;
  return (
    <table className="mt-2.5 w-full table-fixed text-left">
      <thead className="text-meta text-muted **:font-normal">
        <tr className="*:py-2">
          <th>From</th>
          <th className="max-md:hidden">Topic</th>
          <th className="w-44 max-md:hidden">Follow up</th>
          <th className="w-20">Owner</th>
          <th className="w-24 text-right">Waiting</th>
        </tr>
      </thead>
      <tbody>
        {messages.map((message) => (
          <tr key={message.id} className="h-15.5 border-t border-line leading-[1.35]">
            <td translate="no" className="pr-3 *:block *:truncate">
              <Link
                to={pathTo({ messageId: message.id })}
                className="py-0.75 font-medium text-ink hover:underline"
              >
                {fullName(message)}
              </Link>
              <span className="text-meta text-muted">{message.company}</span>
            </td>
            <td className="pr-3 max-md:hidden">
              <TopicChip topic={message.topic} />
            </td>
            <td className="max-md:hidden">
              {message.followUpOn ? (
                <FollowUpChip day={message.followUpOn} now={now} />
              ) : (
                <span className="text-meta text-muted">Not set</span>
              )}
            </td>
            <td>
              <Owner id={message.ownerId} />
            </td>
            <td className="text-right font-medium text-ink tabular-nums">
              {roughly(now - Date.parse(message.createdAt))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
