import { useLocation } from "react-router-dom";

/** Pages are prerendered with a trailing slash and served without; this is the same in both. */
export function usePagePath() {
  return useLocation().pathname.replace(/(.)\/$/, "$1");
}
