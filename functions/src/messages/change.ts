import type { ChangeResult, Changes } from "../contract/changes";
import type { HistoryEntry } from "../contract/history";
import { WORKFLOW_FIELDS, type Message } from "../contract/message";
import type { User } from "../contract/user";
import { effectOf } from "../contract/workflow";
import { invalid } from "../http/http-error";
import { queuedNotices } from "../notifications/notice-state";
import { collections } from "../store/collections";
import { optimistically } from "../store/optimistic";
import { listAdmins } from "../users/accounts";
import { addEntry, entryBy, findEntry } from "./history";
import { toMessage, updateMessage } from "./message-store";

interface Target {
  changeId: string;
  ids: string[];
}

interface Step {
  kind: "change" | "undo";
  entryId: string;
  /** The fields to write, or "kept" where a colleague's later change stands in the way. */
  decide: (message: Message) => Promise<Partial<Message> | "kept">;
}

/** "Not spam" is the first that the team hears of a filtered message. */
function noticesFor(message: Message, after: Partial<Message>) {
  const isRescued = message.spamReason !== null && after.status === "open";
  return isRescued && !message.notices.team ? queuedNotices() : {};
}

function applyStep(id: string, actor: User, { kind, entryId, decide }: Step) {
  return optimistically(async (writes) => {
    const [stored, repeat] = await Promise.all([
      collections.messages().doc(id).get(),
      findEntry(id, entryId),
    ]);
    if (!stored.exists) return undefined;
    const message = toMessage(stored);
    const after = repeat ? {} : await decide(message);
    if (after === "kept" || Object.keys(after).length === 0) {
      return { id, revision: message.revision, isKept: after === "kept" };
    }

    const before = Object.fromEntries(
      Object.keys(after).map((field) => [field, message[field as keyof Message]]),
    );
    const lastChange = { ...message.lastChange };
    for (const field of WORKFLOW_FIELDS) if (field in after) lastChange[field] = entryId;

    addEntry(writes, id, { ...entryBy(actor, entryId), kind, before, after });
    const revision = updateMessage(writes, stored, { ...after, ...noticesFor(message, after), lastChange });
    return { id, revision, isKept: false };
  });
}

async function applyToAll(ids: string[], actor: User, step: Step): Promise<ChangeResult> {
  const outcomes = await Promise.all([...new Set(ids)].map((id) => applyStep(id, actor, step)));
  const found = outcomes.filter((outcome) => outcome !== undefined);
  return {
    revisions: Object.fromEntries(found.map(({ id, revision }) => [id, revision])),
    kept: found.filter(({ isKept }) => isKept).map(({ id }) => id),
  };
}

export async function changeMessages({ changeId, ids }: Target, changes: Changes, actor: User) {
  if (changes.ownerId && !(await listAdmins()).some((admin) => admin.id === changes.ownerId)) {
    throw invalid({ ownerId: "The owner must be an admin" });
  }
  return applyToAll(ids, actor, {
    kind: "change",
    entryId: changeId,
    decide: (message) => Promise.resolve(effectOf(changes, message, new Date().toISOString())),
  });
}

function reversalOf(entry: HistoryEntry | undefined, { lastChange }: Message) {
  if (entry?.kind !== "change") return {};
  const isOvertaken = WORKFLOW_FIELDS.some((field) => field in entry.after && lastChange[field] !== entry.id);
  return isOvertaken ? "kept" : entry.before;
}

export function undoChange({ changeId, ids }: Target, actor: User) {
  return applyToAll(ids, actor, {
    kind: "undo",
    entryId: `undo-${changeId}`.slice(0, 128),
    decide: async (message) => reversalOf(await findEntry(message.id, changeId), message),
  });
}
