import { getFirestore, type DocumentSnapshot } from "firebase-admin/firestore";
import type { ChangeResult, Changes } from "../contract/changes";
import type { HistoryEntry } from "../contract/history";
import { WORKFLOW_FIELDS, type Message } from "../contract/message";
import type { User } from "../contract/user";
import { effectOf } from "../contract/workflow";
import { invalid } from "../errors/http-error";
import { queuedNotices } from "../notices/notice-state";
import { collections } from "../store/collections";
import { addEntry, entryBy, findEntries } from "../store/history";
import { toMessage, updateMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";
import { listAdmins } from "../users/accounts";

interface Target {
  changeId: string;
  ids: string[];
}

interface Step {
  kind: "change" | "undo";
  entryId: string;
  /** The fields to write, or "kept" where a colleague's later change stands in the way. */
  decide: (message: Message) => Partial<Message> | "kept";
}

/** "Not spam" is the first that the team hears of a filtered message. */
function noticesFor(message: Message, after: Partial<Message>) {
  const isRescued = message.spamReason !== null && after.status === "open";
  return isRescued ? queuedNotices(message.notices) : {};
}

/** Writes the fields with their history entry, and returns the message's new revision. */
function record(writes: Writes, stored: DocumentSnapshot, after: Partial<Message>, actor: User, step: Step) {
  const message = toMessage(stored);
  const before = Object.fromEntries(
    Object.keys(after).map((field) => [field, message[field as keyof Message]]),
  );
  const lastChange = { ...message.lastChange };
  for (const field of WORKFLOW_FIELDS) if (field in after) lastChange[field] = step.entryId;

  addEntry(writes, message.id, { ...entryBy(actor, step.entryId), kind: step.kind, before, after });
  return updateMessage(writes, stored, { ...after, ...noticesFor(message, after), lastChange });
}

/** One commit for all, so that open inboxes redraw once. A message that has the step's entry already is left alone. */
function applyToAll(ids: string[], actor: User, step: Step) {
  return retryOnConflict(async (writes) => {
    const [messages, repeats] = await Promise.all([
      getFirestore().getAll(...[...new Set(ids)].map((id) => collections.messages().doc(id))),
      findEntries(ids, step.entryId),
    ]);
    const result: ChangeResult = { revisions: {}, kept: [] };
    for (const stored of messages.filter(({ exists }) => exists)) {
      const message = toMessage(stored);
      const after = repeats.has(message.id) ? {} : step.decide(message);
      if (after === "kept") result.kept.push(message.id);
      const isAltered = after !== "kept" && Object.keys(after).length > 0;
      result.revisions[message.id] = isAltered
        ? record(writes, stored, after, actor, step)
        : message.revision;
    }
    return result;
  });
}

export async function changeMessages({ changeId, ids }: Target, changes: Changes, actor: User) {
  if (changes.ownerId && !(await listAdmins()).some((admin) => admin.id === changes.ownerId)) {
    throw invalid({ ownerId: "The owner must be an admin" });
  }
  return applyToAll(ids, actor, {
    kind: "change",
    entryId: changeId,
    decide: (message) => effectOf(changes, message, new Date().toISOString()),
  });
}

function reversalOf(entry: HistoryEntry | undefined, { lastChange }: Message) {
  if (entry?.kind !== "change") return {};
  const isOvertaken = WORKFLOW_FIELDS.some((field) => field in entry.after && lastChange[field] !== entry.id);
  return isOvertaken ? "kept" : entry.before;
}

export async function undoChange({ changeId, ids }: Target, actor: User) {
  const entries = await findEntries(ids, changeId);
  return applyToAll(ids, actor, {
    kind: "undo",
    entryId: `undo-${changeId}`.slice(0, 128),
    decide: (message) => reversalOf(entries.get(message.id), message),
  });
}
