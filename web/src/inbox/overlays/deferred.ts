import { createElement, useEffect, type FunctionComponent, type ReactNode } from "react";
import { createStore, useStore } from "zustand";
import { afterPaint } from "~/browser/after-paint";

const waiting: (() => void)[] = [];

/** A component that the first cards do not wait for. Its code comes right after them, so no click waits either. */
export function deferred<Props extends object>(
  importPart: () => Promise<{ default: FunctionComponent<Props> }>,
) {
  const loaded = createStore<{ default?: FunctionComponent<Props> }>(() => ({}));
  // `useRecovery` hears of a failure from Vite.
  const load = () => void importPart().then(loaded.setState, () => {});
  waiting.push(load);

  return function Deferred({ standIn, ...props }: Props & { standIn?: ReactNode }) {
    const component = useStore(loaded).default;
    useEffect(() => (standIn ? undefined : load()), [standIn]);
    return component ? createElement(component, props as Props) : standIn;
  };
}

export function loadDeferred() {
  void afterPaint().then(() => waiting.splice(0).forEach((load) => load()));
}
