import type { Message } from "./message";
import { topicFields } from "./topic";
import { FORMAT, upgradeMessage, type AnyFormatMessage } from "./upgrade";

const TIME_FIELDS = [
  "lastActivityAt",
  "createdAt",
  "updatedAt",
  "handledAt",
  "discardedAt",
  "noticeDueAt",
] as const;

type TimeField = (typeof TIME_FIELDS)[number];

/** A document of `messages`. Either SDK's timestamp fits. */
export interface StoredMessage
  extends Omit<AnyFormatMessage, "id" | TimeField>, Partial<Record<TimeField, { toDate(): Date } | null>> {
  /** Missing in format 1. */
  format?: number;
  /** The text that `topicId` was set for. Format 1's code changes `topic` alone, which this gives away. */
  topicIdFor?: string | null;
}

export function fromStored(id: string, { format, topicIdFor, ...stored }: StoredMessage) {
  const timeOf = (field: TimeField) => stored[field]?.toDate().toISOString() ?? null;
  return upgradeMessage({
    ...stored,
    id,
    topicId: topicIdFor === stored.topic ? stored.topicId : undefined,
    createdAt: timeOf("createdAt") ?? "",
    lastActivityAt: timeOf("lastActivityAt") ?? undefined,
    updatedAt: timeOf("updatedAt") ?? "",
    handledAt: timeOf("handledAt"),
    discardedAt: timeOf("discardedAt"),
    noticeDueAt: timeOf("noticeDueAt"),
  });
}

export function toStored({ id, ...fields }: Partial<Message>) {
  const stored: Record<string, unknown> = { ...fields };
  for (const field of TIME_FIELDS) {
    const time = fields[field];
    if (time) stored[field] = new Date(time);
  }
  const { topic, topicId } = fields;
  return topic === undefined ? stored : { ...stored, ...topicFields(topic, topicId), topicIdFor: topic };
}

/** What a document still needs before queries find it, if anything. A later format's is left as it is. */
export function backfillFor(id: string, stored: StoredMessage) {
  if ((stored.format ?? 1) > FORMAT) return undefined;
  const { topic, topicId } = fromStored(id, stored);
  const needed = { format: FORMAT, ...toStored({ topic, topicId }) };
  const isMet = Object.entries(needed).every(
    ([field, value]) => stored[field as keyof StoredMessage] === value,
  );
  if (!stored.lastActivityAt) return { ...needed, lastActivityAt: stored.createdAt };
  return isMet ? undefined : needed;
}
