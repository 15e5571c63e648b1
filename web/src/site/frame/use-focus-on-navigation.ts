import { useEffect, useRef } from "react";
import { usePagePath } from "./use-page-path";

/** Moves focus to each new page's heading, so that a screen reader announces it and Tab starts from there. */
export function useFocusOnNavigation() {
  const main = useRef<HTMLElement>(null);
  const path = usePagePath();
  const shownPath = useRef(path);

  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;

    const heading = main.current?.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }, [path]);

  return main;
}
