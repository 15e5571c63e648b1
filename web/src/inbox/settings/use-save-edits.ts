import type { Settings } from "@contract/settings";
import { useTeam } from "~/inbox/data/use-team";

/** Returns how to save a form's fields. Only those that were edited are written: this tab's others may be out of date. */
export function useSaveEdits() {
  const { settings, saveSettings } = useTeam();
  return async (fields: Partial<Settings>) => {
    const edited = Object.entries(fields).filter(
      ([name, value]) =>
        JSON.stringify(value || null) !== JSON.stringify(settings[name as keyof Settings] || null),
    );
    await saveSettings(Object.fromEntries(edited));
    return "Saved.";
  };
}
