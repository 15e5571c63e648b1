import { createElement, type FunctionComponent } from "react";
import { createStore, useStore } from "zustand";
import { isReachable, network } from "./network";

/** A component whose code loads as the pointer or focus nears its control, so that the click finds it there. */
export function lazyPart<Props extends object>(
  importPart: () => Promise<{ default: FunctionComponent<Props> }>,
) {
  const loaded = createStore<{ default?: FunctionComponent<Props> }>(() => ({}));
  const isLoaded = () => "default" in loaded.getState();

  async function load() {
    // A browser never tries a failed import again, so none is begun without a network.
    if (isLoaded() || !(await isReachable())) return;
    // `useRecovery` hears of a failure from Vite.
    await importPart().then(loaded.setState, () => {});
  }

  function Part(props: Props) {
    const component = useStore(loaded).default;
    return component && createElement(component, props);
  }

  const preload = () => void (navigator.onLine && load());

  return {
    Part,
    intentHandlers: { onPointerEnter: preload, onFocus: preload },
    /** Loads it for a visitor who is waiting, and says whether it came. */
    demand: async () => {
      network.setState({ isLoading: true });
      await load();
      network.setState({ isLoading: false, isOffline: !isLoaded() });
      return isLoaded();
    },
  };
}
