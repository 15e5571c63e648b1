import { useEffect, useState } from "react";

/** Kept as state, because reading `scrollY` on every render would force a layout. */
export function useIsScrolled() {
  const [isScrolled, setIsScrolled] = useState(false);
  useEffect(() => {
    const notice = () => setIsScrolled(scrollY > 0);
    notice();
    addEventListener("scroll", notice);
    return () => removeEventListener("scroll", notice);
  }, []);
  return isScrolled;
}
