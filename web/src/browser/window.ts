import { useSyncExternalStore } from "react";
import { MINUTE } from "@contract/limits";
import { listen } from "./hooks";

/** A tab in the background draws no frames. */
const LONGEST_WAIT_MS = 500;

/** Resolves once what is being rendered now is on screen. */
export const afterPaint = () =>
  new Promise<void>((done) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)));
    setTimeout(done, LONGEST_WAIT_MS);
  });

const STEP = MINUTE / 2;

function onTick(listener: () => void) {
  const timer = setInterval(listener, STEP);
  return () => clearInterval(timer);
}

/** The time, to half a minute, so that "5 minutes ago" does not stand still. */
export const useNow = () => useSyncExternalStore(onTick, () => Math.floor(Date.now() / STEP) * STEP);

export function download(name: string, file: Blob) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

/** Has the browser ask before the tab is closed. Returns how to stop that. */
export const warnOfLeaving = () => listen(globalThis, "beforeunload", (event) => event.preventDefault());

/** Below Tailwind's `md`, where an open message fills the screen. */
export const isPhoneWide = () => matchMedia("(width < 48rem)").matches;

/** Whether the key belongs to an input method's window. Safari sends that key after the composition has ended. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;
