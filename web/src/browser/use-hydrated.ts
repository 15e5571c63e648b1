import { useSyncExternalStore } from "react";

const neverChanges = () => () => {};

/** False in the prerendered HTML and while React adopts it. */
export function useHydrated() {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
