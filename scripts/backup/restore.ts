import {
  fetchAgainFrom,
  restoreAuditLog,
  restoreEntries,
  restoreFile,
  restoreImports,
  restoreMessages,
  restorePreferences,
  restoreSavedReplies,
  restoreSignatures,
  restoreSettings,
  type SavedMessage,
} from "../../functions/src/for-scripts";
import { Batch, sizeOf, MAX_BATCH_BYTES } from "./batch";
import { readBackup } from "./read";

/** Adds what is missing and changes nothing else, so that another run finishes one that was cut short. */
export async function restoreBackup(file: string, withErased: boolean, onMessages: (count: number) => void) {
  const messages = { restored: 0, present: 0, erased: 0 };
  let mailFetchedAt: string | undefined;
  let settings: "restored" | "present" | undefined;

  const batch = new Batch<SavedMessage>(async (saved) => {
    for (const outcome of await restoreMessages(saved, withErased)) messages[outcome]++;
    onMessages(saved.length);
  });

  async function restoreInParts({ message, history }: SavedMessage) {
    await batch.add({ message, history: [] });
    await batch.flush();
    const entries = new Batch<SavedMessage["history"][number]>((part) => restoreEntries(message.id, part));
    for (const entry of history) await entries.add(entry);
    await entries.flush();
  }

  for await (const entry of readBackup(file)) {
    if (entry.kind === "settings") {
      ({ mailFetchedAt } = entry);
      if (entry.settings) settings = await restoreSettings(entry.settings);
      await restoreSavedReplies(entry.savedReplies ?? []);
      await restoreImports(entry.imports ?? []);
      await restoreAuditLog(entry.auditLog ?? []);
      await restoreSignatures(entry.signatures ?? []);
      await restorePreferences(entry.preferences ?? []);
    }
    if (entry.kind === "file") {
      await batch.flush();
      await restoreFile(entry.messageId, entry.file, Buffer.from(entry.base64, "base64"));
    }
    if (entry.kind === "message")
      await (sizeOf(entry) > MAX_BATCH_BYTES ? restoreInParts(entry) : batch.add(entry));
  }
  await batch.flush();
  // Last, when every mail that the backup holds will be known again.
  if (mailFetchedAt) await fetchAgainFrom(mailFetchedAt);
  return { messages, settings };
}
