import { restoreMessages, restoreSettings, type SavedMessage } from "../../functions/src/for-scripts";
import { readBackup } from "./read";

// A hundred of the longest messages stay well inside the 10 MB of one commit.
const WRITTEN_AT_ONCE = 100;

/** Adds what is missing and changes nothing else. A message lands together with its history, or not at all. */
export async function restoreBackup(file: string, withErased: boolean, onMessages: (count: number) => void) {
  const messages = { restored: 0, present: 0, erased: 0 };
  let settings: "restored" | "present" | undefined;
  const waiting: SavedMessage[] = [];

  for await (const entry of readBackup(file)) {
    if (entry.kind === "settings" && entry.settings) settings = await restoreSettings(entry.settings);
    if (entry.kind === "message") waiting.push(entry);
    if (waiting.length === WRITTEN_AT_ONCE || (entry.kind === "end" && waiting.length > 0)) {
      const outcomes = await restoreMessages(waiting.splice(0), withErased);
      for (const outcome of outcomes) messages[outcome]++;
      onMessages(outcomes.length);
    }
  }
  return { messages, settings };
}
