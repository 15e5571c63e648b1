import type { HistoryEntry } from "../contract/history";
import type { StoredMessage } from "../contract/message";

/** A message of any format, from Firestore or a backup. */
export interface AnyFormatMessage extends Partial<StoredMessage> {
  /** Formats 2 to 6: the label that `topicId` was set for. */
  topicIdFor?: string | null;
  /** Formats 3 to 6: the true reason behind the `spamReason` "flood". */
  spamDetail?: StoredMessage["spamReason"];
  /** Up to format 6: the keys of the addresses that corrections gave, while `emailKey` stayed that of the first. */
  otherEmailKeys?: string[];
}

/**
 * Changes a record in place. It goes by what the record holds rather than by its format's number, and is safe to
 * repeat, because during a deploy an old instance can still write to a message that has been upgraded.
 */
export interface Migration {
  message(message: AnyFormatMessage): void;
  /** `message` is as it was before its own migration. */
  entry?(entry: HistoryEntry, message: AnyFormatMessage): void;
}
