import type { Message } from "./message";

const TIME_FIELDS = ["createdAt", "updatedAt", "handledAt", "discardedAt", "noticeDueAt"] as const;

type Fields = Record<string, unknown>;

/** Firestore holds a message's times as timestamps; everywhere else they are ISO 8601 text. */
export function fromStored(id: string, stored: Fields) {
  const message: Fields = { ...stored, id };
  for (const field of TIME_FIELDS) {
    const timestamp = stored[field] as { toDate(): Date } | null;
    message[field] = timestamp?.toDate().toISOString() ?? null;
  }
  return message as Message;
}

export function toStored({ id, ...fields }: Partial<Message>) {
  const stored: Fields = fields;
  for (const field of TIME_FIELDS) {
    const time = fields[field];
    if (time) stored[field] = new Date(time);
  }
  return stored;
}
