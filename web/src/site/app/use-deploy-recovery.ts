import { useContext, useEffect } from "react";
import { createPath, UNSAFE_DataRouterContext } from "react-router-dom";

/** A deploy removes the old build's code, which a tab opened earlier will still ask for. A fresh load mends that. */
export function useDeployRecovery() {
  // `useNavigation` would tell only after a render, and an import can fail sooner than that.
  const router = useContext(UNSAFE_DataRouterContext)?.router;

  useEffect(() => {
    // Offline, a reload would trade the page for the browser's error screen.
    const reload = () => navigator.onLine && location.reload();
    addEventListener("vite:preloadError", reload);
    return () => removeEventListener("vite:preloadError", reload);
  }, []);

  // When a page's code is gone the router reloads the page being left, which would lose the visitor's click.
  useEffect(() => {
    const goOn = (event: NavigateEvent) => {
      const destination = router?.state.navigation.location;
      if (event.navigationType !== "reload" || !destination) return;
      event.preventDefault();
      location.assign(createPath(destination));
    };
    window.navigation?.addEventListener("navigate", goOn);
    return () => window.navigation?.removeEventListener("navigate", goOn);
  }, [router]);
}
