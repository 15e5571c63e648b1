import type { HistoryEntry } from "../contract/history";
import type { StoredMessage } from "../contract/message";
import { toRow } from "../contract/row";
import { toSearchText, type Items, type Tier } from "../contract/search-index";
import { readHistory, toEntry } from "../store/history";

/** Gives a message's history, oldest first, if that needs no read. */
export type KnownHistory = (message: StoredMessage) => HistoryEntry[] | undefined;

async function toTextItem(message: StoredMessage, known?: KnownHistory) {
  const { id, createdAt, revision } = message;
  // Every entry is written with a new revision of its message.
  const history = revision > 1 ? (known?.(message) ?? (await readHistory(id)).map(toEntry)) : [];
  return { id, createdAt, text: toSearchText(message, history) };
}

export const TO_ITEMS: {
  [Name in Tier]: (messages: StoredMessage[], known?: KnownHistory) => Promise<Items[Name][]>;
} = {
  rows: (messages) => Promise.resolve(messages.map(toRow)),
  texts: (messages, known) => Promise.all(messages.map((message) => toTextItem(message, known))),
};
