import { useCallback } from "react";
import { ScrollRestoration, useLocation, type Location } from "react-router-dom";

/** A new page opens at the top and Back restores the position, but a change of query stays where it is. */
export function ScrollMemory() {
  const current = useLocation();
  const getKey = useCallback(
    (next: Location) =>
      next.pathname === current.pathname && next.search !== current.search ? current.key : next.key,
    [current],
  );
  return <ScrollRestoration getKey={getKey} />;
}
