import {
  ArchiveRestore,
  CircleCheck,
  Mail,
  MailOpen,
  RotateCcw,
  ShieldBan,
  ShieldCheck,
  Trash2,
  type IconNode,
} from "lucide";
import { pluralise } from "@contract/figures";
import type { Status, Workflow } from "@contract/message";
import { ACTIVE_STATUSES, type View } from "@contract/queries";
import type { User } from "@contract/user";
import { resolveChanges, type ChangeResult, type Changes } from "@contract/workflow";
import { reportFailure, showFailure, showToast, useToasts } from "~/inbox/components/toasts";
import { useChangeMessages, useUndoChange } from "~/inbox/data/messages";

export interface Change {
  changes: Changes;
  /** Completes "Message …" in a toast with Undo. A change without it shows no toast. */
  done?: string;
  /** Completes "Failed to …". */
  attempt: string;
}

export interface Action extends Change {
  label: string;
  icon: IconNode;
  appliesTo: (message: Workflow) => boolean;
}

const hasStatus =
  (...statuses: Status[]) =>
  (message: Workflow) =>
    statuses.includes(message.status);

const ACTIONS = {
  handle: {
    label: "Mark as Handled",
    icon: CircleCheck,
    appliesTo: hasStatus("open"),
    changes: { status: "handled" },
    done: "marked as handled",
    attempt: "mark message as handled",
  },
  reopen: {
    label: "Reopen",
    icon: RotateCcw,
    appliesTo: hasStatus("handled"),
    changes: { status: "open" },
    done: "reopened",
    attempt: "reopen message",
  },
  notSpam: {
    label: "Not spam",
    icon: ShieldCheck,
    appliesTo: hasStatus("spam"),
    changes: { status: "open" },
    done: "moved to the Inbox",
    attempt: "move message to the Inbox",
  },
  restore: {
    label: "Restore",
    icon: ArchiveRestore,
    appliesTo: hasStatus("trash"),
    changes: { restore: true },
    done: "restored",
    attempt: "restore message",
  },
  markRead: {
    label: "Mark read",
    icon: MailOpen,
    appliesTo: ({ isRead }) => !isRead,
    changes: { isRead: true },
    done: "marked as read",
    attempt: "mark message as read",
  },
  markUnread: {
    label: "Mark unread",
    icon: Mail,
    appliesTo: ({ isRead }) => isRead,
    changes: { isRead: false },
    done: "marked as unread",
    attempt: "mark message as unread",
  },
  spam: {
    label: "Spam",
    icon: ShieldBan,
    appliesTo: hasStatus(...ACTIVE_STATUSES),
    changes: { status: "spam" },
    done: "moved to Spam",
    attempt: "move message to Spam",
  },
  trash: {
    label: "Trash",
    icon: Trash2,
    appliesTo: hasStatus(...ACTIVE_STATUSES, "spam"),
    changes: { status: "trash" },
    done: "moved to Trash",
    attempt: "move message to Trash",
  },
} satisfies Record<string, Action>;

/** A handled message keeps its follow-up date, until it is handled again from the Follow up view. */
const finishFollowUp: Action = {
  ...ACTIONS.handle,
  appliesTo: hasStatus(...ACTIVE_STATUSES),
  changes: { status: "handled", followUpOn: null },
};

/** The first action that applies to a message is its main one. */
export const getActions = (view: View): Record<keyof typeof ACTIONS, Action> =>
  view === "follow-up" ? { ...ACTIONS, handle: finishFollowUp } : ACTIONS;

/** The same keys work in the list and in an open message. */
export const actionShortcuts = (view: View, perform: (action: Action) => void) =>
  Object.fromEntries(
    (["handle", "markUnread", "spam", "trash"] as const).map((name) => [
      name,
      () => perform(getActions(view)[name]),
    ]),
  );

export const READ_BY_OPENING: Change = { ...ACTIONS.markRead, done: undefined };

export const assignTo = (owner?: User): Change => ({
  changes: { ownerId: owner?.id ?? null },
  done: owner ? `assigned to ${owner.name}` : "left without an owner",
  attempt: "change the owner",
});

/** A whole message, or its row. */
type Changeable = Workflow & { id: string };

interface Step {
  message: Changeable;
  effect: Partial<Workflow>;
}

const subject = (amount: number) => (amount === 1 ? "Message" : pluralise(amount, "message"));

const erasedAmong = (steps: Step[], { revisions }: ChangeResult) =>
  steps.filter(({ message }) => !(message.id in revisions));

const goneText = (amount: number) =>
  `${subject(amount)} ${amount === 1 ? "is" : "are"} gone: someone has erased ${amount === 1 ? "it" : "them"}.`;

function undoToast(steps: Step[], undone: ChangeResult, changed?: ChangeResult) {
  const gone = erasedAmong(steps, undone).length;
  // If a colleague made the same change first, ours changed nothing and there is nothing to undo.
  const untouched = Object.keys(undone.revisions).filter(
    (id) => undone.revisions[id] === changed?.revisions[id],
  );
  const kept = new Set([...undone.kept, ...untouched]).size;
  if (kept > 0) {
    const detail = `Someone has made a later change. ${gone > 0 ? goneText(gone) : ""}`;
    return { text: `${subject(kept)} left as is`, detail };
  }
  if (gone === steps.length) return { text: "Nothing to undo", detail: goneText(gone) };
  return { text: "Undone", detail: gone > 0 ? goneText(gone) : undefined };
}

type SendUndo = ReturnType<typeof useUndoChange>;

async function undo(
  send: SendUndo,
  changeId: string,
  steps: Step[],
  changed: () => ChangeResult | undefined,
) {
  const reversals = steps.map(({ message, effect }) => {
    const fields = Object.keys(effect) as (keyof Workflow)[];
    return [message.id, Object.fromEntries(fields.map((field) => [field, message[field]]))] as const;
  });
  const waiting = { text: "Undoing..." };
  showToast("success", waiting);
  try {
    const toast = undoToast(steps, await send(changeId, new Map(reversals)), changed());
    // "Undone" must not replace the toast of a later change, which has its own Undo.
    if (useToasts.getState().success === waiting || toast.detail) showToast("success", toast);
  } catch (error) {
    showToast("success", undefined);
    reportFailure("Failed to undo.", error);
  }
}

/** Returns a function that changes messages, and shows a toast with Undo. */
export function useChange() {
  const sendChange = useChangeMessages();
  const sendUndo = useUndoChange();

  async function change(messages: Changeable[], { changes, done, attempt }: Change) {
    const [changeId, now] = [crypto.randomUUID(), new Date().toISOString()];
    const steps = messages
      .map((message) => ({ message, effect: resolveChanges(changes, message, now) }))
      .filter(({ effect }) => Object.keys(effect).length > 0);
    if (steps.length === 0) return;

    let result: ChangeResult | undefined;
    const createToast = (made: Step[]) =>
      done && made.length > 0
        ? {
            text: `${subject(made.length)} ${done}`,
            undo: () => void undo(sendUndo, changeId, made, () => result),
          }
        : undefined;
    const toast = createToast(steps);
    if (toast) showToast("success", toast);

    let stored = 0;
    try {
      const expected = new Map(steps.map(({ message, effect }) => [message.id, effect]));
      result = await sendChange(changeId, changes, expected, (count) => (stored += count));
      const gone = erasedAmong(steps, result);
      if (gone.length === 0) return;
      if (useToasts.getState().success === toast)
        showToast("success", createToast(steps.filter((step) => !gone.includes(step))));
      showFailure(goneText(gone.length));
    } catch (error) {
      // What was stored before the failure keeps its Undo.
      if (useToasts.getState().success === toast) showToast("success", createToast(steps.slice(0, stored)));
      const rest = stored > 0 ? ` ${pluralise(steps.length - stored, "message")} left unchanged.` : "";
      reportFailure(`Failed to ${attempt}.${rest}`, error);
    }
  }

  return (messages: Changeable[], chosen: Change) => void change(messages, chosen);
}
