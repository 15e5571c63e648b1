import { delivery } from "../config/delivery";
import type { Notice } from "../contract/delivery";
import { queued } from "../notices/notice-state";
import { collections } from "../store/collections";
import type { Writes } from "../store/optimistic";

export interface Assignment {
  kind: "assignment";
  messageIds: string[];
  /** Null where the topic chose the owner. */
  byName: string | null;
}

export interface Digest {
  kind: "digest";
  /** The company's calendar day. */
  day: string;
  /** What the filter caught between these two times is news. */
  since: string;
  until: string;
}

/** A mail that one person is still to get. It holds no visitor's words, so erasure need not find it. */
export type Reminder = (Assignment | Digest) & { userId: string };

export function storedReminder(reminder: Reminder, attempts: Notice) {
  return { reminder, attempts, dueAt: attempts.dueAt && new Date(attempts.dueAt) };
}

/** Writing one is what sets off the trigger. */
export function queueReminder(writes: Writes, reminder: Reminder) {
  if (delivery().smtp) writes.create(collections.reminders().doc(), storedReminder(reminder, queued()));
}
