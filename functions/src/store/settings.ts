import { FieldValue, type DocumentSnapshot } from "firebase-admin/firestore";
import { DEFAULT_SETTINGS, type Settings } from "../contract/settings";
import { collections } from "./collections";
import { retryOnConflict } from "./optimistic";

/**
 * Tells open inboxes that sign-ins, the team or settings have changed. Firestore checks a listener's
 * rules only when it has something to deliver, so this is also what cuts a revoked one off at once.
 */
export async function signalTeamChange() {
  await collections.signals().doc("team").set({ changedAt: FieldValue.serverTimestamp() });
}

export const settingsDocument = () => collections.settings().doc("inbox");

export const toSettings = (read: DocumentSnapshot): Settings => ({ ...DEFAULT_SETTINGS, ...read.data() });

export const readSettings = async () => toSettings(await settingsDocument().get());

export async function updateSettings(changes: Partial<Settings>) {
  await settingsDocument().set(changes, { merge: true });
  await signalTeamChange();
}

/** For a change that depends on what is there. Returns the change, if `revise` made one. */
export async function reviseSettings(revise: (settings: Settings) => Partial<Settings> | undefined) {
  const made = await retryOnConflict(async (writes) => {
    const current = await settingsDocument().get();
    const changes = revise(toSettings(current));
    if (changes) writes.put(current, changes);
    return changes;
  });
  if (made) await signalTeamChange();
  return made;
}

/** Only where there are none. */
export async function restoreSettings(settings: Partial<Settings>) {
  const wereMissing = await retryOnConflict(async (writes) => {
    const current = await settingsDocument().get();
    if (!current.exists) writes.put(current, settings);
    return !current.exists;
  });
  if (wereMissing) await signalTeamChange();
  return wereMissing ? "restored" : "present";
}
