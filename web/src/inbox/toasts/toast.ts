import { create } from "zustand";
import { ApiError, reasonFor } from "~/api/api-error";
import { refreshCurrentUser } from "~/auth/current-user";

interface Toast {
  text: string;
  detail?: string;
  undo?: () => void;
  /** For an Undo that runs out. */
  lifetimeMs?: number;
}

export type Tone = "success" | "failure";

/** One of each, so that the next success does not sweep a failure away unread. */
export const useToasts = create<Partial<Record<Tone, Toast>>>(() => ({}));

export const showToast = (tone: Tone, toast: Toast | undefined) => useToasts.setState({ [tone]: toast });

export function reportFailure(text: string, error?: unknown) {
  showToast("failure", { text, detail: reasonFor(error, "") });
  if (error instanceof ApiError && error.isAccessRefused) void refreshCurrentUser();
}
