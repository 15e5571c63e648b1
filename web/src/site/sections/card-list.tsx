import { useEffect, useRef, type ComponentProps } from "react";
import { clsx } from "clsx";
import { useReducedMotion } from "~/browser/hooks";
import { lazyModule } from "~/browser/lazy";

/** A list whose items make an entrance. */
export function CardList(props: ComponentProps<"ul">) {
  return <ul ref={useEntrance<HTMLUListElement>()} {...props} />;
}

/** Cells in one rounded frame, parted by hairlines. The caller sets the columns. */
export function CardGrid({ className, ...props }: ComponentProps<"ul">) {
  return (
    <CardList
      className={clsx(
        "grid gap-px overflow-hidden rounded-lg border border-line bg-white *:outline *:outline-line",
        className,
      )}
      {...props}
    />
  );
}

/** "01" for the first item. */
export const ordinal = (index: number) => String(index + 1).padStart(2, "0");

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
