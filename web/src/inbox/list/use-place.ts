import { useEffect, useMemo, useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { pathTo, placeOf, type Place } from "~/inbox/parts/place";

/** Browsers limit how often the URL may change. */
const TYPING_PAUSE_MS = 250;

/** The place in the URL. What is typed into the search counts at once, and reaches the URL after a pause. */
export function usePlace() {
  const navigate = useNavigate();
  const { key, search: query } = useLocation();
  const inUrl = useMemo(() => placeOf(query), [query]);

  const [typing, setTyping] = useState<{ key: string; text?: string; sent?: string }>({ key });
  // Typing goes on through its own navigation. Any other, such as Back, replaces it.
  if (typing.key !== key) setTyping(inUrl.search === typing.sent ? { ...typing, key } : { key });

  const search = typing.text ?? inUrl.search;
  const place = useMemo(
    () => ({ ...inUrl, search, searchesText: inUrl.searchesText && search !== "" }),
    [inUrl, search],
  );

  useEffect(() => {
    if (place.search === inUrl.search) return;
    const timer = setTimeout(() => {
      setTyping((latest) => ({ ...latest, sent: place.search }));
      // One step of history for a search, however many keys it took.
      void navigate(pathTo(place), { replace: inUrl.search !== "" });
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [place, inUrl, navigate]);

  return {
    place,
    type: (text: string) => setTyping({ ...typing, text }),
    go: (to: Partial<Place>, { replace = false } = {}) =>
      void navigate(pathTo({ ...place, ...to }), { replace }),
  };
}

export type Go = ReturnType<typeof usePlace>["go"];
