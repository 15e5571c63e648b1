import { DEFAULT_SETTINGS, type Settings } from "../contract/settings";
import { collections } from "../store/collections";
import { signalTeamChange } from "../store/signals";

export const settingsDocument = () => collections.settings().doc("inbox");

export async function readSettings(): Promise<Settings> {
  return { ...DEFAULT_SETTINGS, ...(await settingsDocument().get()).data() };
}

export async function updateSettings(changes: Partial<Settings>) {
  await settingsDocument().set(changes, { merge: true });
  await signalTeamChange();
}
