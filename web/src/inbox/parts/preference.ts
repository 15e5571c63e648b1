import { createStore } from "~/ui/store";
import { storedValue } from "~/ui/stored-value";

/** A switch that this browser remembers. */
export function createPreference(key: string, isOnAtFirst: boolean) {
  const saved = storedValue<boolean>("localStorage", key);
  const preference = createStore(saved.read() ?? isOnAtFirst);
  preference.subscribe(() => saved.write(preference.get()));
  return preference;
}
