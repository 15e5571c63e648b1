import { messageSchema, NO_CONVERSATION, NO_BOOKING, type Message } from "./message";
import { topicFields } from "./topic";

/** Raised when a release stores something that the one before it does not know. */
export const FORMAT = 6;

/** The fields added since format 1, as a message has them while there is nothing to say. */
export const BLANK_FIELDS = {
  corrections: [],
  otherEmailKeys: [],
  cameBy: "form",
  loggedBy: null,
  mail: null,
  files: [],
  filesLeftOut: [],
  conversation: NO_CONVERSATION,
  threadKey: null,
  partyKeys: [],
  mentionedKeys: [],
  spamDetail: null,
  outcome: null,
  ...NO_BOOKING,
  imported: null,
} satisfies Partial<Message>;

type Added = keyof typeof BLANK_FIELDS | "topicId" | "lastActivityAt";

export const ADDED_SINCE_FORMAT_1 = Object.fromEntries(
  [...Object.keys(BLANK_FIELDS), "topicId", "lastActivityAt"].map((field) => [field, true]),
) as Record<Added, true>;

/** A message of any format so far: from Firestore, a backup or the API. */
export type AnyFormatMessage = Omit<Message, Added> & Partial<Pick<Message, Added>>;

/** Filling in a copy that has every field is many times quicker than adding fields, which tells on a first search. */
const EVERY_FIELD = {
  ...Object.fromEntries(Object.keys(messageSchema.shape).map((field) => [field, null])),
  ...BLANK_FIELDS,
};

/**
 * The one place where an older message gains the newer fields. It goes by what is missing rather than by the
 * format's number, since an older release may have written to a message after it was upgraded.
 */
export function upgradeMessage(message: AnyFormatMessage): Message {
  const { topic, topicId, createdAt, lastActivityAt = createdAt } = message;
  return Object.assign({ ...EVERY_FIELD }, message, topicFields(topic, topicId), { lastActivityAt });
}
