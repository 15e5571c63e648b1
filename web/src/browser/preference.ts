import { create } from "zustand";
import { storedValue } from "./stored-value";

/** A switch that this browser remembers. */
export function createPreference(key: string, isOnAtFirst: boolean) {
  const saved = storedValue<boolean>("localStorage", key);
  const usePreference = create(() => saved.read() ?? isOnAtFirst);
  usePreference.subscribe((isOn) => saved.write(isOn));
  return usePreference;
}
