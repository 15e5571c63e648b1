import { create } from "zustand";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";

/** True once the server turns out to run another version than this tab. Only a reload resets it. */
export const useIsOutdated = create(() => false);

export const markOutdated = () => useIsOutdated.setState(true);

export const request: typeof api = (route, options) => api(route, options);

/** Only for calls that are safe to repeat. */
export const requestWithRetries: typeof api = (route, options) => withRetries(() => request(route, options));

/** Refused by Firestore's rules. */
export const isDenied = (error: unknown) => (error as { code?: string }).code === "permission-denied";
