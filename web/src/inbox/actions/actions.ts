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
import type { Status, Workflow } from "@contract/message";
import { ACTIVE_STATUSES, type View } from "@contract/queries";
import type { User } from "@contract/user";
import type { Changes } from "@contract/workflow";

export interface Change {
  changes: Changes;
  /** Announced with an Undo button. A change without it is made quietly. */
  done?: string;
  /** Follows "Failed to". */
  attempt: string;
}

export interface Action extends Change {
  label: string;
  icon: IconNode;
  suits: (message: Workflow) => boolean;
}

const isIn =
  (...statuses: Status[]) =>
  (message: Workflow) =>
    statuses.includes(message.status);

const ACTIONS = {
  handle: {
    label: "Mark as Handled",
    icon: CircleCheck,
    suits: isIn("open"),
    changes: { status: "handled" },
    done: "marked as handled",
    attempt: "mark message as handled",
  },
  reopen: {
    label: "Reopen",
    icon: RotateCcw,
    suits: isIn("handled"),
    changes: { status: "open" },
    done: "reopened",
    attempt: "reopen message",
  },
  notSpam: {
    label: "Not spam",
    icon: ShieldCheck,
    suits: isIn("spam"),
    changes: { status: "open" },
    done: "moved to the Inbox",
    attempt: "move message to the Inbox",
  },
  restore: {
    label: "Restore",
    icon: ArchiveRestore,
    suits: isIn("trash"),
    changes: { restore: true },
    done: "restored",
    attempt: "restore message",
  },
  markRead: {
    label: "Mark read",
    icon: MailOpen,
    suits: ({ isRead }) => !isRead,
    changes: { isRead: true },
    done: "marked as read",
    attempt: "mark message as read",
  },
  markUnread: {
    label: "Mark unread",
    icon: Mail,
    suits: ({ isRead }) => isRead,
    changes: { isRead: false },
    done: "marked as unread",
    attempt: "mark message as unread",
  },
  spam: {
    label: "Spam",
    icon: ShieldBan,
    suits: isIn(...ACTIVE_STATUSES),
    changes: { status: "spam" },
    done: "moved to Spam",
    attempt: "move message to Spam",
  },
  trash: {
    label: "Trash",
    icon: Trash2,
    suits: isIn(...ACTIVE_STATUSES, "spam"),
    changes: { status: "trash" },
    done: "moved to Trash",
    attempt: "move message to Trash",
  },
} satisfies Record<string, Action>;

/** A handled message keeps its follow-up date, until it is handled again from the Follow up view. */
const finishFollowUp: Action = {
  ...ACTIONS.handle,
  suits: isIn(...ACTIVE_STATUSES),
  changes: { status: "handled", followUpOn: null },
};

/** The first that suits a message is its main action. */
export const actionsIn = (view: View): Record<keyof typeof ACTIONS, Action> =>
  view === "follow-up" ? { ...ACTIONS, handle: finishFollowUp } : ACTIONS;

export const READ_BY_OPENING: Change = { ...ACTIONS.markRead, done: undefined };

export const assignTo = (owner?: User): Change => ({
  changes: { ownerId: owner?.id ?? null },
  done: owner ? `assigned to ${owner.name}` : "left without an owner",
  attempt: "change the owner",
});
