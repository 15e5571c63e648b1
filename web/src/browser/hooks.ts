import { useEffect, useState, useSyncExternalStore } from "react";

/** Returns how to stop listening, as an effect or a store's subscription must. */
export function listen(target: EventTarget, type: string, listener: (event: Event) => void) {
  target.addEventListener(type, listener);
  return () => target.removeEventListener(type, listener);
}

const neverChanges = () => () => {};

/** False in the prerendered HTML and while React adopts it. */
export function useHydrated() {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

/** Kept as state, because reading `scrollY` on every render would force a layout. */
export function useIsScrolled() {
  const [isScrolled, setIsScrolled] = useState(false);
  useEffect(() => {
    const notice = () => setIsScrolled(scrollY > 0);
    notice();
    return listen(window, "scroll", notice);
  }, []);
  return isScrolled;
}

const query = () => matchMedia("(prefers-reduced-motion: reduce)");

const onMotionChange = (notify: () => void) => listen(query(), "change", notify);

export function useReducedMotion() {
  return useSyncExternalStore(
    onMotionChange,
    () => query().matches,
    () => false,
  );
}

function onTimePassing(notify: () => void) {
  const timer = setInterval(notify, 10_000);
  const stop = listen(document, "visibilitychange", notify);
  return () => {
    clearInterval(timer);
    stop();
  };
}

/** Leaves out the dates that have closed since the page was built, or while it is open. */
export function useUpcoming<Dated extends { closesAt: number }>(dates: Dated[]) {
  const lastClosed = useSyncExternalStore(
    onTimePassing,
    () => Math.max(0, ...dates.map(({ closesAt }) => (closesAt <= Date.now() ? closesAt : 0))),
    () => 0,
  );
  return dates.filter(({ closesAt }) => closesAt > lastClosed);
}
