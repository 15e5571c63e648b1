import type { Message } from "./message";
import { topicFields } from "./topic";

/** Raised when a release stores something that the one before it does not know. */
export const FORMAT = 2;

export const ADDED_SINCE_FORMAT_1 = { topicId: true, corrections: true, otherEmailKeys: true } as const;

type Added = keyof typeof ADDED_SINCE_FORMAT_1;

/** A message of any format so far: from Firestore, a backup or the API. */
export type AnyFormatMessage = Omit<Message, Added> & Partial<Pick<Message, Added>>;

/**
 * The one place where an older message gains the newer fields. It goes by what is missing rather than by the
 * format's number, since an older release may have written to a message after it was upgraded.
 */
export function upgradeMessage(message: AnyFormatMessage): Message {
  const { topic, topicId, corrections = [], otherEmailKeys = [] } = message;
  return { ...message, ...topicFields(topic, topicId), corrections, otherEmailKeys };
}
