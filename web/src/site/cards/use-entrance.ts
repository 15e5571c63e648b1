import { useEffect, useRef } from "react";
import { useReducedMotion } from "~/browser/use-reduced-motion";
import { lazyModule } from "~/browser/lazy";

const entrance = lazyModule(() => import("./entrance"));

const FIRST_MOVES = ["pointermove", "pointerdown", "keydown", "scroll"];

/**
 * Gives a container's cards an entrance, whose code comes at the visitor's first move.
 * Nothing is hidden beforehand, so a card is readable even if its entrance never runs.
 */
export function useEntrance<Container extends HTMLElement>() {
  const container = useRef<Container>(null);
  const reducedMotion = useReducedMotion();

  useEffect(() => {
    if (reducedMotion) return;
    const waiting = new AbortController();
    let stop: (() => void) | undefined;
    async function prepare() {
      const loaded = await entrance.load();
      if (waiting.signal.aborted) return;
      waiting.abort();
      stop = container.current ? loaded?.awaitEntrance(container.current) : undefined;
    }
    for (const type of FIRST_MOVES)
      addEventListener(type, () => void prepare(), { signal: waiting.signal, once: true });
    return () => {
      waiting.abort();
      stop?.();
    };
  }, [reducedMotion]);

  return container;
}
