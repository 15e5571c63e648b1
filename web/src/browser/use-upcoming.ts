import { useSyncExternalStore } from "react";
import { listen } from "./hooks";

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
