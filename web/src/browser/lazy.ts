import { createElement, useEffect, useEffectEvent, type ComponentType, type ReactNode } from "react";
import { createStore, useStore } from "zustand";
import { isReachable, network } from "./network";

const loaders: ((check: Promise<boolean>) => unknown)[] = [];

/** Code that a page starts without. Unlike `React.lazy`, it can be loaded early, and again after a failure. */
export function lazyModule<Module>(importModule: () => Promise<Module>) {
  const store = createStore<{ module?: Module }>(() => ({}));

  /** Resolves to nothing if the code did not come. */
  async function load(check?: Promise<boolean>) {
    // A browser never repeats a failed import, so none is begun without a network.
    if (!store.getState().module && (await (check ?? isReachable()))) {
      // Vite reports a failure to `useRecovery`.
      store.setState({ module: await importModule().catch(() => undefined) });
    }
    return store.getState().module;
  }

  loaders.push(load);
  return { store, load, preload: () => void (navigator.onLine && load()) };
}

/** Loads every lazy module that has been declared, so that no later click has to wait. */
export function preloadAll() {
  if (loaders.length === 0) return;
  const check = isReachable();
  for (const load of loaders.splice(0)) load(check);
}

/** The module, once it has loaded. While it `isNeeded`, the page shows that it is slow or cannot come. */
export function useLazyModule<Module>(
  { store, load }: ReturnType<typeof lazyModule<Module>>,
  isNeeded: boolean,
  onLoadError?: () => void,
) {
  const fail = useEffectEvent(() => onLoadError?.());
  useEffect(() => {
    if (!isNeeded || store.getState().module) return;
    let isWaiting = true;
    network.setState({ isLoading: true });
    const check = isReachable();
    void Promise.all([check, load(check)]).then(([isUp, module]) => {
      network.setState({ isLoading: false, isOffline: !isUp, hasFailed: isUp && !module });
      if (!module && isWaiting) fail();
    });
    return () => void (isWaiting = false);
  }, [store, load, isNeeded]);
  return useStore(store).module;
}

interface LazyProps {
  /** Shown until a preload brings the code. Without one, rendering the component loads it. */
  fallback?: ReactNode;
  onLoadError?: () => void;
}

/** A lazy module's default export, as a component. */
export function lazyComponent<Props extends object>(
  importModule: () => Promise<{ default: ComponentType<Props> }>,
) {
  const lazy = lazyModule(importModule);
  function Lazy({ fallback, onLoadError, ...props }: Props & LazyProps) {
    const module = useLazyModule(lazy, !fallback, onLoadError);
    return module ? createElement(module.default, props as Props) : fallback;
  }
  return Object.assign(Lazy, { preload: lazy.preload });
}
