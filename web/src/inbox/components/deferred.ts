import { createElement, useEffect, type FunctionComponent, type ReactNode } from "react";
import { createStore, useStore } from "zustand";
import { afterPaint } from "~/browser/after-paint";
import { showToast } from "./toasts";

const waiting: (() => void)[] = [];

const sayItFailed = () =>
  showToast("failure", { text: "Failed to open that.", detail: "Reload the page and try again." });

/** A component that the first cards do not wait for. Its code comes right after them, so no click waits either. */
export function deferred<Props extends object>(
  importPart: () => Promise<{ default: FunctionComponent<Props> }>,
) {
  const loaded = createStore<{ default?: FunctionComponent<Props> }>(() => ({}));
  const load = () => importPart().then(loaded.setState);
  // `useRecovery` hears of a failure from Vite.
  waiting.push(() => void load().catch(() => {}));

  return function Deferred({ standIn, ...props }: Props & { standIn?: ReactNode }) {
    const component = useStore(loaded).default;
    useEffect(() => void (standIn ?? load().catch(sayItFailed)), [standIn]);
    return component ? createElement(component, props as Props) : standIn;
  };
}

export function loadDeferred() {
  void afterPaint().then(() => waiting.splice(0).forEach((load) => load()));
}
