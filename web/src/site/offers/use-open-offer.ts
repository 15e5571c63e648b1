import { useEffectEvent, useLayoutEffect, useRef } from "react";
import { createPath, useLocation, useNavigate } from "react-router-dom";
import { openDialog } from "~/site/frame/dialog-entry";

/** Which card's modal is open. That is an entry of the tab's history, so Back closes it. */
export function useOpenOffer() {
  const location = useLocation();
  const navigate = useNavigate();
  const index = openDialog(location);

  // The screen follows history a moment later. A press in that moment waits for it, or history would move twice.
  const shownEntry = useRef<unknown>(undefined);
  const queued = useRef<[dialog: number | undefined]>(undefined);

  function show(dialog: number | undefined) {
    const isBehind = history.state !== shownEntry.current;
    queued.current = isBehind ? [dialog] : undefined;
    if (isBehind || dialog === index) return;
    shownEntry.current = undefined;
    if (dialog === undefined) void navigate(-1);
    else void navigate(createPath(location), { state: { dialog }, replace: index !== undefined });
  }

  const catchUp = useEffectEvent(() => {
    shownEntry.current = history.state;
    if (queued.current) show(...queued.current);
  });
  useLayoutEffect(() => catchUp(), [location]);

  return [index, show] as const;
}
