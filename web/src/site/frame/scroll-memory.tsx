import { useCallback } from "react";
import { ScrollRestoration, useLocation, type Location } from "react-router-dom";
import { staysPut } from "./stays-put";

/** A new page opens at the top, and Back restores the position. */
export function ScrollMemory() {
  const current = useLocation();
  const getKey = useCallback((next: Location) => (staysPut(current, next) ? current : next).key, [current]);
  return <ScrollRestoration getKey={getKey} />;
}
