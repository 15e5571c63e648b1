import type { Row } from "@contract/row";
import { useEffect, useMemo, useRef, useState } from "react";
import { useIsScrolled } from "~/browser/use-is-scrolled";
import { useArrivalIds } from "~/inbox/data/use-arrivals";

/** A pointer that has lain still for this long is not about to click. */
const POINTER_REST_MS = 20_000;

/** An arrival would push every card along, so it waits while someone is pointing, scrolled down or selecting. */
export function useHeldArrivals(messages: Row[], isSelecting: boolean) {
  const arrivals = useArrivalIds();
  const isScrolled = useIsScrolled();
  const [isPointing, setIsPointing] = useState(false);
  const rest = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(rest.current), []);

  const [released, setReleased] = useState(arrivals.length);
  const shown = useMemo(() => {
    const held = new Set(arrivals.slice(released));
    return held.size > 0 ? messages.filter(({ id }) => !held.has(id)) : messages;
  }, [messages, arrivals, released]);

  const isBusy = shown.length > 0 && (isPointing || isScrolled || isSelecting);
  if (!isBusy && released !== arrivals.length) setReleased(arrivals.length);

  function notePointer() {
    setIsPointing(true);
    clearTimeout(rest.current);
    rest.current = setTimeout(() => setIsPointing(false), POINTER_REST_MS);
  }

  return {
    shown,
    heldCount: messages.length - shown.length,
    release: () => setReleased(arrivals.length),
    pointerProps: {
      onPointerMove: notePointer,
      onPointerDown: notePointer,
      onPointerLeave: () => setIsPointing(false),
    },
  };
}
