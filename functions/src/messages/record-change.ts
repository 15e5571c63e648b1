import type { DocumentSnapshot } from "firebase-admin/firestore";
import type { HistoryEntry } from "../contract/history";
import { WORKFLOW_FIELDS, type Message, type Workflow } from "../contract/message";
import { queuedNotices, resumedNotices } from "../notices/notice-state";
import { addEntry, entryBy } from "../store/history";
import { toMessage, updateMessage } from "../store/messages";
import type { Writes } from "../store/optimistic";

export interface Change {
  id: string;
  by: HistoryEntry["by"];
  after: Partial<Workflow>;
  request?: string;
  /** The change that this takes back. */
  undoes?: Extract<HistoryEntry, { after: unknown }>;
}

/** "Not spam" is the first that the team hears of a filtered message. One that an admin put aside is no news. */
function noticesFor({ spamReason, notices }: Message, { status }: Partial<Workflow>) {
  if (status !== "open") return {};
  const wasFiltered = spamReason !== null && spamReason !== "admin" && !notices.team;
  return wasFiltered ? queuedNotices() : resumedNotices(notices);
}

/** Writes a change with its history entry and any `other` fields, and returns the message's new revision. */
export function recordChange(
  writes: Writes,
  stored: DocumentSnapshot,
  change: Change,
  other: Partial<Message> = {},
) {
  const { id, by, after, request, undoes } = change;
  const message = toMessage(stored);
  const before = Object.fromEntries(
    Object.keys(after).map((field) => [field, message[field as keyof Workflow]]),
  );
  const lastChange = { ...message.lastChange };
  for (const field of WORKFLOW_FIELDS) {
    if (field in after) lastChange[field] = undoes?.lastChangeBefore?.[field] ?? id;
  }

  addEntry(writes, message.id, {
    ...entryBy(by, id),
    kind: undoes ? "undo" : "change",
    before,
    after,
    ...(!undoes && { lastChangeBefore: message.lastChange }),
    ...(request && { request }),
  });
  return updateMessage(writes, stored, { ...after, ...noticesFor(message, after), ...other, lastChange });
}
