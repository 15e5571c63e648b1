import { useState } from "react";

/** Says when to mount a lazy part: as the pointer or focus nears its control, so the click finds it loaded. */
export function useIntent() {
  const [isWanted, setIsWanted] = useState(false);
  const want = () => setIsWanted(true);
  // A load that fails takes the page with it, which a passing pointer must not cause.
  const wantIfOnline = () => navigator.onLine && want();
  return { isWanted, want, intentHandlers: { onPointerEnter: wantIfOnline, onFocus: wantIfOnline } };
}
