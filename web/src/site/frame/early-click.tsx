import { useLayoutEffect } from "react";

declare global {
  interface Window {
    earlyClick?: MouseEvent;
  }
}

const CATCH = `addEventListener("click",e=>{if(!document.documentElement.dataset.hydrated)window.earlyClick=e},true)`;

/** A page shows before its code arrives. This remembers the last click of that gap, for `useEarlyClick`. */
export function EarlyClickCatcher() {
  return <script dangerouslySetInnerHTML={{ __html: CATCH }} />;
}

/** Presses the button that the visitor pressed too soon. Links, forms and popovers worked without us. */
export function useEarlyClick() {
  useLayoutEffect(() => {
    document.documentElement.dataset.hydrated = "true";
    const click = window.earlyClick;
    delete window.earlyClick;

    // A click that is still being dispatched is about to reach React by itself.
    if (click?.eventPhase !== Event.NONE || !(click.target instanceof Element)) return;
    const button = click.target.closest<HTMLElement>("button[type=button]:not([popovertarget])");
    setTimeout(() => button?.click());
  }, []);
}
