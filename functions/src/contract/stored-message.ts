import { MESSAGE_DEFAULTS, storedMessageSchema, type StoredMessage } from "./message";

/** Raised when a release stores something that the one before it does not know. */
export const FORMAT = 7;

/** Stored as Firestore's timestamps, for queries. Everywhere else a time is ISO 8601 text. */
const TIME_FIELDS = [
  "lastActivityAt",
  "createdAt",
  "updatedAt",
  "handledAt",
  "discardedAt",
  "noticeDueAt",
] as const;

/** A document of `messages`, from either SDK. */
export type MessageDocument = Record<string, unknown>;

/** Filling in a copy that has every field is many times quicker than adding fields, which tells on a first search. */
const EVERY_FIELD = {
  ...Object.fromEntries(Object.keys(storedMessageSchema.shape).map((field) => [field, null])),
  ...MESSAGE_DEFAULTS,
};

/** For a document of the current format. */
export function fromStored(id: string, { format, ...stored }: MessageDocument) {
  const message = Object.assign({ ...EVERY_FIELD }, stored, { id });
  for (const field of TIME_FIELDS)
    message[field] = (stored[field] as { toDate(): Date } | null)?.toDate().toISOString() ?? null;
  return message as unknown as StoredMessage;
}

export function toStored({ id, ...fields }: Partial<StoredMessage>) {
  const stored: MessageDocument = { ...fields };
  for (const field of TIME_FIELDS) {
    const time = fields[field];
    if (time) stored[field] = new Date(time);
  }
  return stored;
}
