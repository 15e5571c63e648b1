import { useEffect, useRef } from "react";
import { useReducedMotion } from "~/browser/use-reduced-motion";
import { isReachable } from "~/site/loading/network";

const importEntrance = () => import("./entrance").then(({ awaitEntrance }) => ({ awaitEntrance }));

let loading: Promise<Awaited<ReturnType<typeof importEntrance>> | undefined> | undefined;

/** A failed import would show the offline notice, for the sake of an ornament. */
const load = () => (loading ??= isReachable().then((isUp) => (isUp ? importEntrance() : undefined)));

const SIGNS_OF_LIFE = ["pointermove", "pointerdown", "keydown", "scroll"];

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
      const entrance = await load().catch(() => undefined);
      if (waiting.signal.aborted) return;
      waiting.abort();
      stop = container.current ? entrance?.awaitEntrance(container.current) : undefined;
    }
    for (const type of SIGNS_OF_LIFE)
      addEventListener(type, () => void prepare(), { signal: waiting.signal, once: true });
    return () => {
      waiting.abort();
      stop?.();
    };
  }, [reducedMotion]);

  return container;
}
