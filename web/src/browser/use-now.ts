import { useSyncExternalStore } from "react";
import { MINUTE } from "@contract/limits";

const STEP = MINUTE / 2;

function onTick(listener: () => void) {
  const timer = setInterval(listener, STEP);
  return () => clearInterval(timer);
}

/** The time, to half a minute, so that "5 minutes ago" does not stand still. */
export const useNow = () => useSyncExternalStore(onTick, () => Math.floor(Date.now() / STEP) * STEP);
