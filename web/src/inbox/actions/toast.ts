import { reasonFor } from "~/api/api-error";
import { refreshCurrentUser } from "~/auth/current-user";
import { isTurnedAway } from "~/inbox/data/open-inbox";
import { createStore } from "~/ui/store";

export interface Toast {
  text: string;
  detail?: string;
  undo?: () => void;
}

/** Apart, so that the next success does not sweep a failure away unread. */
export const success = createStore<Toast | undefined>(undefined);
export const failure = createStore<Toast | undefined>(undefined);

export function reportFailure(text: string, error?: unknown) {
  failure.set({ text, detail: reasonFor(error, navigator.onLine ? "" : "You are offline.") });
  if (isTurnedAway(error)) void refreshCurrentUser();
}
