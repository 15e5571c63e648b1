import { useCallback, useEffect } from "react";
import {
  createPath,
  NavigationType,
  useBlocker,
  useLocation,
  useNavigate,
  type BlockerFunction,
} from "react-router-dom";
import { isReachable, network } from "~/browser/network";
import { journey, recover } from "./recovery";

/** Pages that are worth trying while the browser calls itself offline. */
const worthTrying = new Set<string>();
/** The router waits for ever for a page whose code failed once. */
let hasLostCode = false;

/** Follows each navigation, so that one which fails keeps the page or ends in a fresh load. */
export function useRecovery() {
  const navigate = useNavigate();

  // A blocker is asked as a navigation starts. `useNavigation` tells after a render, and an import can fail sooner.
  useBlocker(
    useCallback<BlockerFunction>(
      ({ currentLocation, nextLocation: next, historyAction }) => {
        const isLeaving = next.pathname !== currentLocation.pathname;
        journey.destination = isLeaving ? next : undefined;
        journey.isHandedOver = false;
        network.setState({ isLoading: isLeaving });
        if (!isLeaving) return false;
        if (hasLostCode) void recover();
        if (navigator.onLine || worthTrying.has(next.pathname) || historyAction === NavigationType.Pop) {
          return false;
        }

        void isReachable().then((isUp) => {
          if (journey.destination !== next) return;
          if (!isUp) return recover();
          worthTrying.add(next.pathname);
          return navigate(createPath(next), {
            state: next.state as unknown,
            replace: historyAction !== NavigationType.Push,
          });
        });
        return true;
      },
      [navigate],
    ),
  );

  const { key, pathname } = useLocation();
  useEffect(() => void (journey.shownEntry = window.navigation?.currentEntry?.key), [key]);
  useEffect(() => {
    worthTrying.add(pathname);
    // A quick Back can begin the next journey before this runs.
    if (journey.destination && journey.destination.pathname !== pathname) return;
    journey.destination = undefined;
    network.setState({ isLoading: false, isOffline: false });
  }, [pathname]);

  useEffect(() => {
    // When a page's code fails the router reloads the page being left, network or none.
    const catchReload = (event: NavigateEvent) => {
      if (event.navigationType !== "reload" || journey.isReloading) return;
      event.preventDefault();
      hasLostCode = true;
      void recover();
    };
    const onFailedImport = () => void recover();
    window.navigation?.addEventListener("navigate", catchReload);
    addEventListener("vite:preloadError", onFailedImport);
    return () => {
      window.navigation?.removeEventListener("navigate", catchReload);
      removeEventListener("vite:preloadError", onFailedImport);
    };
  }, []);
}
