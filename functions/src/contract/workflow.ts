import type { Changes } from "./changes";
import type { Message, Status } from "./message";

/** The fields that follow from a move. */
function moveTo(message: Message, status: Status, now: string): Partial<Message> {
  if (status === "trash") return { status, trashedFrom: message.status, discardedAt: now };
  const spamReason = status === "spam" ? (message.spamReason ?? "admin") : null;
  return {
    status,
    spamReason,
    trashedFrom: null,
    // What was only filtered is never erased unseen.
    discardedAt: spamReason === "admin" ? now : null,
    handledAt: status === "handled" ? (message.handledAt ?? now) : null,
  };
}

/**
 * The fields that `changes` would really alter. The API stores this, and the inbox
 * shows it while the API is still answering.
 */
export function effectOf(changes: Changes, message: Message, now: string): Partial<Message> {
  const { restore, status: named, ...plain } = changes;
  const status = named ?? (restore ? message.trashedFrom : null) ?? message.status;
  const altered = Object.entries(plain).filter(
    ([field, value]) => value !== undefined && value !== message[field as keyof typeof plain],
  );
  return { ...Object.fromEntries(altered), ...(status !== message.status && moveTo(message, status, now)) };
}
