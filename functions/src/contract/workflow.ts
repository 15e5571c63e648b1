import type { Changes } from "./changes";
import type { Status, Workflow } from "./message";
import { topicFields } from "./topic";

/** The fields that follow from a move. */
function moveTo(message: Workflow, status: Status, now: string): Partial<Workflow> {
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

/** Firestore gives an outcome's keys back in an order of its own. */
const asText = (value: unknown) => JSON.stringify(value, Object.keys(value ?? {}).sort());

/**
 * The fields that `changes` would really alter. The API stores this, and the inbox
 * shows it while the API is still answering.
 */
export function effectOf(changes: Changes, message: Workflow, now: string): Partial<Workflow> {
  const { restore, status: named, topic, topicId, ...plain } = changes;
  const status = named ?? (restore ? message.trashedFrom : null) ?? message.status;
  const altered = Object.entries(plain).filter(
    ([field, value]) => value !== undefined && asText(value) !== asText(message[field as keyof typeof plain]),
  );
  return {
    ...Object.fromEntries(altered),
    ...(topic !== undefined && topic !== message.topic && topicFields(topic, topicId)),
    ...(status !== message.status && moveTo(message, status, now)),
  };
}

/** Someone still has to see to it. */
export const isUnfinished = ({ status, followUpOn }: Pick<Workflow, "status" | "followUpOn">) =>
  status === "open" || (status === "handled" && followUpOn !== null);
