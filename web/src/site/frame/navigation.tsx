import {
  createPath,
  NavigationType,
  ScrollRestoration,
  useLocation,
  useNavigationType,
  type Location,
} from "react-router-dom";
import { useCallback, useEffect, useRef } from "react";

/** The number of the dialog that this entry of history shows over its page, if any. */
export const getOpenDialog = ({ state }: { state: unknown }) => (state as { dialog?: number } | null)?.dialog;

/** A change of query, and a dialog that opens or closes, move neither the page nor its focus. */
const isSamePage = (from: Location, to: Location) =>
  from.pathname === to.pathname &&
  from.hash === to.hash &&
  (from.search !== to.search || (getOpenDialog(from) ?? getOpenDialog(to)) !== undefined);

/** A new page opens at the top, and Back restores the position. */
export function ScrollMemory() {
  const current = useLocation();
  const getKey = useCallback((next: Location) => (isSamePage(current, next) ? current : next).key, [current]);
  return <ScrollRestoration getKey={getKey} />;
}

/** The first match below the header that is wholly on screen. */
function firstInView(selector: string) {
  return [...document.querySelectorAll<HTMLElement>(`:is(main, footer) :is(${selector})`)].find((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top > 0 && bottom <= innerHeight && left >= 0 && right <= innerWidth;
  });
}

const HEADINGS = "h1, h2, h3";

const findHeading = (part: HTMLElement | null) =>
  part?.matches(HEADINGS) ? part : part?.querySelector<HTMLElement>(HEADINGS);

/** Moves focus to where each navigation leaves the page, so that a screen reader says it and Tab starts there. */
export function useFocusOnNavigation() {
  const main = useRef<HTMLElement>(null);
  const location = useLocation();
  const type = useNavigationType();
  const shown = useRef(location);

  useEffect(() => {
    const left = shown.current;
    shown.current = location;
    if (left === location || isSamePage(left, location)) return;

    const target =
      type === NavigationType.Pop
        ? (firstInView(`[href="${CSS.escape(createPath(left))}"]`) ?? firstInView("h1, h2, h3, p, a"))
        : findHeading(document.getElementById(location.hash.slice(1)) ?? main.current);
    if (target && target.tabIndex < 0) target.tabIndex = -1;
    (target ?? main.current)?.focus({ preventScroll: true });
  }, [location, type]);

  return main;
}
