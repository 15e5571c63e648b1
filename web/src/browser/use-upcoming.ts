import { useSyncExternalStore } from "react";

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
