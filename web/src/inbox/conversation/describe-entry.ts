import type { ChangeEntry } from "@contract/history";
import type { Status } from "@contract/message";
import type { User } from "@contract/user";
import { dayLabel } from "~/inbox/wording/dates";
import { describeOutcome } from "~/inbox/wording/money";
import { FORMER_COLLEAGUE } from "~/inbox/wording/names";

function describeMove(from: Status | undefined, to: Status) {
  if (to === "trash") return "moved it to Trash";
  if (from === "trash") return "restored it";
  if (to === "open") return from === "spam" ? "marked it as not spam" : "reopened it";
  return `marked it as ${to}`;
}

/** One line of history, such as "Sam took ownership". */
export function describeEntry(entry: ChangeEntry, colleagues: User[]) {
  const { status, isRead, ownerId, followUpOn, topic, outcome } = entry.after;
  const owner = colleagues.find(({ id }) => id === ownerId)?.name ?? `a ${FORMER_COLLEAGUE.toLowerCase()}`;
  // `isRead` often changes along with the status or the owner, and is not worth mentioning then.
  const isAboutReading = isRead !== undefined && !status && !ownerId;
  const actions = [
    status && describeMove(entry.before.status, status),
    isAboutReading && (isRead ? "read it" : "marked it unread"),
    ownerId === null && "removed the owner",
    ownerId && (ownerId === entry.by.id ? "took ownership" : `assigned it to ${owner}`),
    followUpOn === null && "cleared the follow-up",
    followUpOn && `set follow-up to ${dayLabel(followUpOn)}`,
    topic === null && "removed the topic",
    topic && `set the topic to ${topic}`,
    outcome === null && "removed the outcome",
    outcome && `set the outcome to ${describeOutcome(outcome)}`,
  ];
  return `${entry.by.name} ${actions.filter(Boolean).join(" and ")}${entry.kind === "undo" ? " (undo)" : ""}`;
}
