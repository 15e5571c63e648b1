import {
  createPath,
  NavigationType,
  useBlocker,
  useLocation,
  useNavigate,
  type BlockerFunction,
  type ClientInstrumentation,
  type Location,
} from "react-router-dom";
import { useCallback, useEffect } from "react";
import { isReachable, network } from "~/browser/network";

/** Where the router is going, and the entry of the tab's history that it is leaving. */
export const pendingNavigation: {
  destination?: Location;
  shownEntry?: string;
  isReloading?: boolean;
  /** The destination is being loaded afresh, which a later failure must not cut short. */
  isHandedOver?: boolean;
} = {};

const SETTLED_MS = 30_000;

/** Some code loads unasked. If that never comes, the page would otherwise reload without end. */
function wasJustReloaded() {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload" && performance.now() < SETTLED_MS;
}

/**
 * For when code or data did not come. If the site answers, a deploy has removed this build's files or the browser
 * remembers a failed import, and a fresh load mends both. If not, a load would trade the page for an error screen.
 */
async function recover() {
  const { destination } = pendingNavigation;
  const isUp = await isReachable();
  if (pendingNavigation.destination !== destination || pendingNavigation.isHandedOver) return;
  pendingNavigation.destination = undefined;

  // Back and Forward change the address before the page.
  const hasMoved = destination?.pathname === location.pathname;
  if (!isUp) {
    network.setState({ isLoading: false, isOffline: true });
    if (hasMoved && pendingNavigation.shownEntry) window.navigation.traverseTo(pendingNavigation.shownEntry);
  } else if (destination && !hasMoved) {
    pendingNavigation.isHandedOver = true;
    location.assign(createPath(destination));
  } else if (destination || !wasJustReloaded()) {
    pendingNavigation.isReloading = true;
    location.reload();
  }
}

/** Keeps a failed request for a page's data from the router, which would show the failure page. */
export const recoverFromFailedData: ClientInstrumentation = {
  route: (route) =>
    route.instrument({
      async loader(load) {
        const { error } = await load();
        if (!error || error.name === "AbortError") return;
        void recover();
        // The next navigation replaces this one.
        await new Promise(() => {});
      },
    }),
};

/** Pages that are worth trying while the browser calls itself offline. */
const worthTrying = new Set<string>();
/** The router waits for ever for a page whose code failed once. */
let hasLostCode = false;

const describeEntry = (entry: Location) => createPath(entry) + JSON.stringify(entry.state);

/** Follows each navigation, so that one which fails keeps the page or ends in a fresh load. */
export function useRecovery() {
  const navigate = useNavigate();

  // A blocker is asked as a navigation starts. `useNavigation` tells after a render, and an import can fail sooner.
  useBlocker(
    useCallback<BlockerFunction>(
      ({ currentLocation, nextLocation: next, historyAction }) => {
        // Until the new page is drawn, a link does not know that its first click has already led there.
        if (historyAction === NavigationType.Push && describeEntry(next) === describeEntry(currentLocation))
          return true;
        const isLeaving = next.pathname !== currentLocation.pathname;
        pendingNavigation.destination = isLeaving ? next : undefined;
        pendingNavigation.isHandedOver = false;
        network.setState({ isLoading: isLeaving });
        if (!isLeaving) return false;
        if (hasLostCode) void recover();
        if (navigator.onLine || worthTrying.has(next.pathname) || historyAction === NavigationType.Pop) {
          return false;
        }

        void isReachable().then((isUp) => {
          if (pendingNavigation.destination !== next) return;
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
  useEffect(() => void (pendingNavigation.shownEntry = window.navigation?.currentEntry?.key), [key]);
  useEffect(() => {
    worthTrying.add(pathname);
    // A quick Back can begin the next navigation before this runs.
    if (pendingNavigation.destination && pendingNavigation.destination.pathname !== pathname) return;
    pendingNavigation.destination = undefined;
    network.setState({ isLoading: false, isOffline: false, hasFailed: false });
  }, [pathname]);

  useEffect(() => {
    // When a page's code fails the router reloads the page being left, network or none.
    const catchReload = (event: NavigateEvent) => {
      if (event.navigationType !== "reload" || pendingNavigation.isReloading) return;
      event.preventDefault();
      hasLostCode = true;
      void recover();
    };
    const stop = new AbortController();
    window.navigation?.addEventListener("navigate", catchReload, { signal: stop.signal });
    addEventListener("vite:preloadError", () => void recover(), { signal: stop.signal });
    return () => stop.abort();
  }, []);
}
