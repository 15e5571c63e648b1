import {
  CalendarClock,
  CircleCheck,
  Inbox,
  Layers,
  ShieldBan,
  Trash2,
  UserCheck,
  type IconNode,
} from "lucide";
import { TRASH_RETENTION_DAYS } from "@contract/limits";
import type { View } from "@contract/queries";

interface ViewLabels {
  name: string;
  icon: IconNode;
  whenEmpty: [heading: string, text: string];
  /** What a screen reader says after the badge's number. */
  badgeUnit?: string;
}

export const VIEW_LABELS: Record<View, ViewLabels> = {
  inbox: {
    name: "Inbox",
    icon: Inbox,
    badgeUnit: "unread",
    whenEmpty: [
      "Your inbox is empty",
      "When you receive new contact form submissions, they will appear here.",
    ],
  },
  mine: {
    name: "Mine",
    icon: UserCheck,
    badgeUnit: "open",
    whenEmpty: ["Nothing is waiting for you", "Open messages that you own will appear here."],
  },
  "follow-up": {
    name: "Follow up",
    icon: CalendarClock,
    badgeUnit: "planned",
    whenEmpty: ["Nothing to follow up", "Give a message a follow-up date and it will appear here."],
  },
  handled: {
    name: "Handled",
    icon: CircleCheck,
    whenEmpty: ["Nothing handled yet", "Messages that you mark as handled are kept here."],
  },
  spam: {
    name: "Spam",
    icon: ShieldBan,
    badgeUnit: "not looked at",
    whenEmpty: ["No spam", "What the filter holds back waits here, with the reason."],
  },
  trash: {
    name: "Trash",
    icon: Trash2,
    whenEmpty: ["Trash is empty", `Messages in Trash are erased after ${TRASH_RETENTION_DAYS} days.`],
  },
  all: {
    name: "All enquiries",
    icon: Layers,
    whenEmpty: ["No enquiries yet", "Open and handled messages appear here together."],
  },
};
