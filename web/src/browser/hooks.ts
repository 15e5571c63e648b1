import { useEffect, useState, useSyncExternalStore } from "react";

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
    addEventListener("scroll", notice);
    return () => removeEventListener("scroll", notice);
  }, []);
  return isScrolled;
}

const query = () => matchMedia("(prefers-reduced-motion: reduce)");

function subscribe(notify: () => void) {
  const list = query();
  list.addEventListener("change", notify);
  return () => list.removeEventListener("change", notify);
}

export function useReducedMotion() {
  return useSyncExternalStore(
    subscribe,
    () => query().matches,
    () => false,
  );
}

function onReturn(listener: () => void) {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Leaves out the dates that have closed since the page was built, also when a tab is taken up again days later. */
export function useUpcoming<Dated extends { closesAt: number }>(dates: Dated[]) {
  const lastClosed = useSyncExternalStore(
    onReturn,
    () => Math.max(0, ...dates.map(({ closesAt }) => (closesAt <= Date.now() ? closesAt : 0))),
    () => 0,
  );
  return dates.filter(({ closesAt }) => closesAt > lastClosed);
}
