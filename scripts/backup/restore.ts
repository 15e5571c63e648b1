import { getFirestore } from "firebase-admin/firestore";
import { CHANNELS, type Notice, type Notices } from "../../functions/src/contract/notice";
import type { Settings } from "../../functions/src/contract/settings";
import { addEntry } from "../../functions/src/messages/history";
import { stamped } from "../../functions/src/messages/message-store";
import { settled, withNotices } from "../../functions/src/notifications/notice-state";
import { settingsDocument } from "../../functions/src/settings/settings-store";
import { collections } from "../../functions/src/store/collections";
import { optimistically } from "../../functions/src/store/optimistic";
import { signalTeamChange } from "../../functions/src/store/signals";
import type { MessageEntry } from "./format";
import { readBackup } from "./read";

// A hundred of the longest messages stay well inside the 10 MB of one commit.
const WRITTEN_AT_ONCE = 100;
const PENDING: Notice["state"][] = ["queued", "sending", "held"];

/** Nothing is left for the trigger or the sweep to send. A failed notice keeps its Resend button. */
function silenced(notices: Notices) {
  const quiet = CHANNELS.flatMap((channel) => {
    const notice = notices[channel];
    if (!notice) return [];
    const skipped = settled(notice, { state: "skipped", detail: "Restored from a backup" });
    return [[channel, PENDING.includes(notice.state) ? skipped : { ...notice, dueAt: null }] as const];
  });
  return withNotices(Object.fromEntries(quiet));
}

function restoreMessages(entries: MessageEntry[], withErased: boolean) {
  const readAll = (collection: FirebaseFirestore.CollectionReference) =>
    getFirestore().getAll(...entries.map(({ message }) => collection.doc(message.id)));

  return optimistically(async (writes) => {
    const [stored, erasures] = await Promise.all([
      readAll(collections.messages()),
      readAll(collections.erasures()),
    ]);
    return entries.map(({ message, history }, index) => {
      const [current, erasure] = [stored[index]!, erasures[index]!];
      if (current.exists) return "present";
      if (erasure.exists && !withErased) return "erased";
      if (erasure.exists) writes.delete(erasure);
      // Its days in Trash start again, or the daily job would erase what was just brought back.
      const discardedAt =
        erasure.exists && message.discardedAt ? new Date().toISOString() : message.discardedAt;
      writes.create(current.ref, stamped({ ...message, ...silenced(message.notices), discardedAt }));
      for (const entry of history) addEntry(writes, message.id, entry);
      return "restored";
    });
  });
}

async function restoreSettings(settings: Settings) {
  const wereMissing = await optimistically(async (writes) => {
    const current = await settingsDocument().get();
    if (!current.exists) writes.put(current, settings);
    return !current.exists;
  });
  if (wereMissing) await signalTeamChange();
  return wereMissing ? "restored" : "present";
}

/** Adds what is missing and changes nothing else. A message lands together with its history, or not at all. */
export async function restoreBackup(file: string, withErased: boolean, onMessages: (count: number) => void) {
  const messages = { restored: 0, present: 0, erased: 0 };
  let settings: "restored" | "present" | undefined;
  const waiting: MessageEntry[] = [];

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
