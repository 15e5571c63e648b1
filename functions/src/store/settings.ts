import { FieldValue, type DocumentSnapshot } from "firebase-admin/firestore";
import { DEFAULT_SETTINGS, type Settings } from "../contract/settings";
import { collections } from "./collections";
import { retryOnConflict, type Writes } from "./optimistic";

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

/** For a change that depends on what is there. Returns the change, if `revise` made one. */
export async function reviseSettings(
  revise: (settings: Settings, writes: Writes) => Partial<Settings> | undefined,
) {
  const made = await retryOnConflict(async (writes) => {
    const current = await settingsDocument().get();
    const changes = revise(toSettings(current), writes);
    if (changes) writes.put(current, changes);
    return changes;
  });
  if (made) await signalTeamChange();
  return made;
}

/** `alongside` sees the settings as they are, and may add to the commit or refuse it by throwing. */
export const updateSettings = (
  changes: Partial<Settings>,
  alongside?: (settings: Settings, writes: Writes) => void,
) =>
  reviseSettings((settings, writes) => {
    alongside?.(settings, writes);
    return Object.keys(changes).length > 0 ? changes : undefined;
  });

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
