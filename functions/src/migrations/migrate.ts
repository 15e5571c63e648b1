import type { HistoryEntry } from "../contract/history";
import { format2 } from "./format-2";
import { format3 } from "./format-3";
import { format7 } from "./format-7";
import type { AnyFormatMessage } from "./migration";

/** Formats 4, 5 and 6 only added fields that have defaults. */
const MIGRATIONS = [format2, format3, format7];

export function migrateMessage<Shape extends AnyFormatMessage>(message: Shape) {
  for (const migration of MIGRATIONS) migration.message(message);
  return message;
}

export function migrateEntry(entry: HistoryEntry, message: AnyFormatMessage = {}) {
  for (const migration of MIGRATIONS) migration.entry?.(entry, message);
  return entry;
}
