import type { Message } from "../contract/message";
import { rowOf } from "../contract/row";
import type { Items, Tier } from "../contract/search-index";
import { searchedTextOf } from "../contract/searched-text";
import { readHistory, toEntry } from "../store/history";

async function textOf(message: Message) {
  const { id, createdAt, revision } = message;
  // Every entry is written with a new revision of its message.
  const history = revision > 1 ? (await readHistory(id)).map(toEntry) : [];
  return { id, createdAt, text: searchedTextOf(message, history) };
}

export const ITEMS_OF: { [Name in Tier]: (messages: Message[]) => Promise<Items[Name][]> } = {
  rows: (messages) => Promise.resolve(messages.map(rowOf)),
  texts: (messages) => Promise.all(messages.map(textOf)),
};
