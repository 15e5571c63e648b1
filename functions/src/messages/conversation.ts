import { apiEntrySchema, isShown } from "../contract/history";
import { readHistory, toEntry } from "../store/history";

export async function readConversation(messageId: string) {
  const entries = (await readHistory(messageId)).map(toEntry);
  return entries.filter(isShown).map((entry) => apiEntrySchema.parse(entry));
}
