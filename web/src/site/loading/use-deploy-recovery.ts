import { useCallback, useEffect, useRef } from "react";
import { createPath, useBlocker, useLocation, type BlockerFunction } from "react-router-dom";

/** A deploy removes the old build's code, which a tab opened earlier will still ask for. A fresh load mends that. */
export function useDeployRecovery() {
  // A blocker is asked as a navigation starts. `useNavigation` tells after a render, and an import can fail sooner.
  const destination = useRef<string>(undefined);
  useBlocker(
    useCallback<BlockerFunction>(({ nextLocation }) => {
      destination.current = createPath(nextLocation);
      return false;
    }, []),
  );
  const { key } = useLocation();
  useEffect(() => void (destination.current = undefined), [key]);

  useEffect(() => {
    // Offline, a reload would trade the page for the browser's error screen.
    const reload = () => navigator.onLine && location.reload();
    addEventListener("vite:preloadError", reload);
    return () => removeEventListener("vite:preloadError", reload);
  }, []);

  // When a page's code is gone the router reloads the page being left, which would lose the visitor's click.
  useEffect(() => {
    const goOn = (event: NavigateEvent) => {
      if (event.navigationType !== "reload" || !destination.current) return;
      event.preventDefault();
      location.assign(destination.current);
    };
    window.navigation?.addEventListener("navigate", goOn);
    return () => window.navigation?.removeEventListener("navigate", goOn);
  }, []);
}
