import { createPath, type ClientInstrumentation, type Location } from "react-router-dom";
import { isReachable, network } from "~/browser/network";

/** Where the router is going, and the entry of the tab's history that it is leaving. */
export const journey: {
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
export async function recover() {
  const { destination } = journey;
  const isUp = await isReachable();
  if (journey.destination !== destination || journey.isHandedOver) return;
  journey.destination = undefined;

  // Back and Forward change the address before the page.
  const hasMoved = destination?.pathname === location.pathname;
  if (!isUp) {
    network.setState({ isLoading: false, isOffline: true });
    if (hasMoved && journey.shownEntry) window.navigation.traverseTo(journey.shownEntry);
  } else if (destination && !hasMoved) {
    journey.isHandedOver = true;
    location.assign(createPath(destination));
  } else if (destination || !wasJustReloaded()) {
    journey.isReloading = true;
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
