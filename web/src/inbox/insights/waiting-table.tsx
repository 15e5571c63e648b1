import type { Row } from "@contract/row";
import { Link } from "react-router-dom";
import { useNow } from "~/browser/use-now";
import { useTeam } from "~/inbox/data/use-team";
import { pathTo } from "~/inbox/navigation/params";
import { roughly } from "~/inbox/wording/dates";
import { colleagueName, fullName } from "~/inbox/wording/words";

export function WaitingTable({ messages }: { messages: Row[] }) {
  const [{ colleagues }, now] = [useTeam(), useNow()];
  if (messages.length === 0) return <p className="mt-4.5 text-muted">Nobody is waiting.</p>;
  return (
    <table className="mt-2.5 -mb-2 w-full table-fixed text-left">
      <thead className="text-meta text-muted **:font-normal">
        <tr className="*:py-2">
          <th>From</th>
          <th className="w-36 max-sm:hidden">Owner</th>
          <th className="w-32 text-right">Waiting</th>
        </tr>
      </thead>
      <tbody>
        {messages.map(({ ownerId, ...message }) => (
          <tr key={message.id} className="h-10.5 border-t border-line text-ink">
            <td translate="no" className="truncate pr-3">
              <Link to={pathTo({ messageId: message.id })} className="py-1 hover:underline">
                <bdi>{fullName(message)}</bdi>
              </Link>{" "}
              <bdi className="ml-1 text-meta text-muted">{message.company}</bdi>
            </td>
            <td className="truncate max-sm:hidden">
              {ownerId ? colleagueName(colleagues, ownerId) : <span className="text-muted">No owner</span>}
            </td>
            <td className="text-right font-medium tabular-nums">
              {roughly(now - Date.parse(message.createdAt))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
