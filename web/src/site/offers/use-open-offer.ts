import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { createPath, useLocation, useNavigate } from "react-router-dom";
import { currentDialog, dialogOf } from "~/site/frame/dialog-entry";

/** Which card's modal is open. That is an entry of the tab's history, so Back closes it. */
export function useOpenOffer(demandModal: () => Promise<boolean>) {
  const location = useLocation();
  const navigate = useNavigate();
  const index = dialogOf(location);

  // History moves later than it is asked to, and a second press before then would move it twice.
  const stateBeingLeft = useRef<unknown>(undefined);
  // Before the paint, or a key pressed at what is on screen could be lost.
  useLayoutEffect(() => void (stateBeingLeft.current = undefined), [location]);

  function show(dialog: number | undefined) {
    const current = currentDialog();
    if (dialog === current || stateBeingLeft.current === history.state) return;
    stateBeingLeft.current = history.state;
    if (dialog === undefined) void navigate(-1);
    else void navigate(createPath(location), { state: { dialog }, replace: current !== undefined });
  }

  // By the entry, since a closing and the next opening can come in one render.
  const openEntry = index !== undefined && location.key;
  const close = useEffectEvent(() => show(undefined));
  useEffect(() => {
    let isWanted = Boolean(openEntry);
    if (isWanted) void demandModal().then((hasCome) => !hasCome && isWanted && close());
    return () => void (isWanted = false);
  }, [openEntry, demandModal]);

  return [index, show] as const;
}
