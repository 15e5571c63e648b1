import type { Colleague } from "@contract/team";
import type { User } from "@contract/user";
import type { ReactNode } from "react";
import { Avatar } from "~/inbox/chips/avatar";

/** Only an admin is told how each signs in. */
export type Listed = User & Partial<Colleague>;

function standingOf({ role, hasPassword, hasSecondFactor }: Listed) {
  const waiting = role === "admin" ? "no password yet" : "invited";
  const access = hasPassword === false ? waiting : hasSecondFactor && "second factor on";
  return [role === "admin" ? "Admin" : "Member", access].filter(Boolean).join(", ");
}

export function ColleagueList({
  colleagues,
  actionsFor,
}: {
  colleagues: Listed[];
  actionsFor?: (colleague: Listed) => ReactNode;
}) {
  return (
    <ul className="mt-3">
      {colleagues.map((colleague) => (
        <li
          key={colleague.id}
          className="flex flex-wrap items-center gap-x-3 border-t border-line py-3 leading-[1.35] last:pb-0"
        >
          <Avatar person={colleague} className="size-8.5 bg-line text-ink" />
          <p className="min-w-0 flex-1 basis-48 wrap-anywhere">
            <strong translate="no" className="font-medium">
              {colleague.name}
            </strong>{" "}
            <span className="text-muted">· {standingOf(colleague)}</span>
            <span translate="no" className="block">
              {colleague.email}
            </span>
          </p>
          <div className="-mr-3.5 ml-auto flex">{actionsFor?.(colleague)}</div>
        </li>
      ))}
    </ul>
  );
}
