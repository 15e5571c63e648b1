import { clsx } from "clsx";
import { CircleAlert, X } from "lucide";
import { useEffect, useState } from "react";
import { create } from "zustand";
import { ApiError, describeError } from "~/api/client";
import { refreshCurrentUser } from "~/auth/current-user";
import { Icon } from "~/ui/icon";
import { Button, IconButton } from "./buttons";
import { useShortcuts } from "./shortcuts";

interface Toast {
  text: string;
  detail?: string;
  undo?: () => void;
  /** For an Undo that expires. */
  lifetimeMs?: number;
  /** Of work that is under way. It stays until its outcome replaces it. */
  isPending?: boolean;
  /** What a failure is about. It goes once all of these have succeeded. */
  acts?: string[];
}

/** Names what was tried, such as `reply ${messageId}`. Work on many messages has a name for each. */
type Acts = string | string[];

type Tone = "success" | "failure";

/** One toast of each tone, so that a success never replaces an unread failure. */
export const useToasts = create<Partial<Record<Tone, Toast>>>(() => ({}));

export const showToast = (tone: Tone, toast: Toast | undefined) => useToasts.setState({ [tone]: toast });

export const showSuccess = (text: string, detail?: string) => showToast("success", { text, detail });

/** Shows work that is under way. The function replaces that toast, unless a later one has taken its place. */
export function showPending(first: Toast) {
  let shown: Toast | undefined = { ...first, isPending: true };
  showToast("success", shown);
  return (next?: Toast) => {
    if (useToasts.getState().success === shown) showToast("success", (shown = next));
  };
}

/** Without `acts`, the text names the act. */
export function showFailure(text: string, detail?: string, acts: Acts = text) {
  const { failure } = useToasts.getState();
  const earlier = failure?.text === text ? (failure.acts ?? []) : [];
  showToast("failure", { text, detail, acts: earlier.concat(acts) });
}

/** Call it when an act succeeds, so that its earlier failure does not stay beside the success. */
export function clearFailure(acts: Acts) {
  const { failure } = useToasts.getState();
  if (!failure?.acts) return;
  const succeeded = new Set([acts].flat());
  const left = failure.acts.filter((act) => !succeeded.has(act));
  showToast("failure", left.length > 0 ? { ...failure, acts: left } : undefined);
}

export function reportFailure(text: string, error?: unknown, acts?: Acts) {
  showFailure(text, describeError(error, ""), acts);
  if (error instanceof ApiError && error.isAccessRefused) void refreshCurrentUser();
}

export const reportIfFails = (text: string, work: Promise<unknown>, act = text) =>
  void work.then(
    () => clearFailure(act),
    (error: unknown) => reportFailure(text, error, act),
  );

const LIFETIME_MS = { withUndo: 15_000, without: 6_000 };

function ToastMessage({ tone }: { tone: Tone }) {
  const toast = useToasts()[tone];
  const [pausedToast, pause] = useState<typeof toast>();
  const isFailure = tone === "failure";
  const isPaused = pausedToast === toast && !toast?.lifetimeMs;

  useEffect(() => {
    if (!toast || toast.isPending || isFailure || isPaused) return;
    const timer = setTimeout(
      () => showToast(tone, undefined),
      toast.lifetimeMs ?? LIFETIME_MS[toast.undo ? "withUndo" : "without"],
    );
    return () => clearTimeout(timer);
  }, [tone, toast, isFailure, isPaused]);
  useEffect(() => () => showToast(tone, undefined), [tone]);

  return (
    toast && (
      <div
        role={isFailure ? "alert" : "status"}
        onPointerEnter={() => pause(toast)}
        onPointerLeave={() => pause(undefined)}
        onFocus={() => pause(toast)}
        onBlur={() => pause(undefined)}
        className={clsx(
          "on-ink pointer-events-auto flex animate-fade-in items-center gap-2.5 rounded-lg border py-1.5 pr-1.5 pl-4 text-ui text-white shadow-float",
          isFailure
            ? "border-danger bg-danger [--focus:white]"
            : "border-ink-line max-md:[body:has([role=dialog]:not([data-details]))_&]:hidden",
        )}
      >
        {isFailure && <Icon node={CircleAlert} />}
        <p className="min-w-0 flex-1 py-1 wrap-anywhere">
          <span className="block font-medium">{toast.text}</span> {toast.detail}
        </p>
        {toast.undo && (
          <Button variant="primaryOnInk" onClick={toast.undo}>
            Undo
          </Button>
        )}
        <IconButton
          icon={X}
          variant="quietOnInk"
          label="Dismiss"
          onClick={() => showToast(tone, undefined)}
        />
      </div>
    )
  );
}

export function Toasts() {
  useShortcuts({ undo: () => useToasts.getState().success?.undo?.() });
  return (
    // An open dialog hides the rest of the page from screen readers, except elements with aria-live.
    <section
      data-toasts
      aria-label="Notifications"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-21 z-50 grid gap-2 md:left-auto md:w-88 xl:bottom-6 xl:[body:has([data-bulk])_&]:bottom-24 [body:has([data-details])_&]:top-16 [body:has([data-details])_&]:bottom-auto! md:[body:has([data-details])_&]:top-5 md:[body:has([data-details])_&]:right-[calc(50%-11rem)]"
    >
      <ToastMessage tone="failure" />
      <ToastMessage tone="success" />
    </section>
  );
}
