import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { createPath, useLocation, useNavigate } from "react-router-dom";
import { dialogOf } from "~/site/frame/dialog-entry";

/** Which card's modal is open. That is an entry of the tab's history, so Back closes it. */
export function useOpenOffer(demandModal: () => Promise<boolean>) {
  const location = useLocation();
  const navigate = useNavigate();
  const index = dialogOf(location);

  // History moves later than it is asked to, and a second press in that gap would move it twice.
  const isMoving = useRef(false);
  // Before the paint, or a key pressed at what is on screen could be lost.
  useLayoutEffect(() => void (isMoving.current = false), [location]);

  function show(dialog: number | undefined) {
    if (isMoving.current) return;
    isMoving.current = true;
    if (dialog === undefined) void navigate(-1);
    else void navigate(createPath(location), { state: { dialog }, replace: index !== undefined });
  }

  const isOpen = index !== undefined;
  const close = useEffectEvent(() => show(undefined));
  useEffect(() => {
    let isWanted = isOpen;
    if (isWanted) void demandModal().then((hasCome) => !hasCome && isWanted && close());
    return () => void (isWanted = false);
  }, [isOpen, demandModal]);

  return [index, show] as const;
}
