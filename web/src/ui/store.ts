import { useSyncExternalStore } from "react";

/** State that lives outside React. Prerendering and hydration see its initial value. */
export function createStore<State>(initial: State) {
  let state = initial;
  const listeners = new Set<() => void>();
  return {
    initial,
    get: () => state,
    set: (next: State) => {
      state = next;
      for (const listener of listeners) listener();
    },
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export type Store<State> = ReturnType<typeof createStore<State>>;

export function useStore<State>({ subscribe, get, initial }: Store<State>) {
  return useSyncExternalStore(subscribe, get, () => initial);
}
