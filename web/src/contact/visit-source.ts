import { useEffect } from "react";
import { useLocation } from "react-router-dom";
import { readUtm } from "@contract/site";
import type { Source } from "@contract/submission";
import { paths } from "@schema/paths";
import { storedValue } from "~/browser/storage";

const stored = storedValue<Source>("sessionStorage", "visit-source");

const PART_OF_THE_FORM: string[] = [paths.contact, paths.contactSent, paths.privacy];

export const readVisitSource = (): Source => stored.read() ?? { page: null, referrer: null, utm: {} };

function noteVisit({ pathname, search }: { pathname: string; search: string }) {
  const source = readVisitSource();
  const utm = readUtm(new URLSearchParams(search));
  stored.write({
    ...source,
    ...(!PART_OF_THE_FORM.includes(pathname) && { page: pathname }),
    ...(Object.keys(utm).length > 0 && { utm }),
  });
}

function noteReferrer() {
  if (!document.referrer) return;
  const referrer = new URL(document.referrer);
  // A link of ours that was followed before that page's script ran, or into a new tab.
  if (referrer.origin === location.origin) noteVisit(referrer);
  else stored.write({ ...readVisitSource(), referrer: referrer.href });
}

/** Remembers, in this tab only, how the visitor arrived and the last page they read before the form. */
export function useVisitSource() {
  const { pathname, search } = useLocation();
  useEffect(() => {
    // After a reload or Back, the referrer names a page from before those already noted.
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (load?.type === "navigate") noteReferrer();
  }, []);
  useEffect(() => noteVisit({ pathname, search }), [pathname, search]);
}
