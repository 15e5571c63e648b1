import { createStore } from "zustand";

const TIMEOUT_MS = 10_000;

/** What `NetworkStatus` shows. */
export const network = createStore(() => ({ isLoading: false, isOffline: false, hasFailed: false }));

/** Asks the site itself, since `navigator.onLine` is true on a dead network and false for localhost on a plane. */
export const isReachable = () =>
  fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
    () => true,
    () => false,
  );
