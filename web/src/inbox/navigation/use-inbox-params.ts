import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import type { Facets } from "~/inbox/facets/facets";
import { pathTo, paramsOf, type InboxParams } from "./params";

type Step = Partial<InboxParams>;

/** Browsers limit how often the URL may change. */
const TYPING_PAUSE_MS = 250;

/** The parameters in the URL. What is typed into the search counts at once, and reaches the URL after a pause. */
export function useInboxParams() {
  const navigate = useNavigate();
  const { key, search: query } = useLocation();
  const inUrl = useMemo(() => paramsOf(query), [query]);

  const [typing, setTyping] = useState<{ key: string; text?: string; sent?: string }>({ key });
  // Typing goes on through its own navigation. Any other, such as Back, replaces it.
  if (typing.key !== key) setTyping(inUrl.search === typing.sent ? { ...typing, key } : { key });

  const search = typing.text ?? inUrl.search;
  const params = useMemo(
    () => ({ ...inUrl, search, searchesText: inUrl.searchesText && search !== "" }),
    [inUrl, search],
  );

  const unsent = useRef<Step>({});
  const go = useCallback(
    (to: Step | ((from: InboxParams) => Step), { replace = false } = {}) => {
      // Not from `params`: Back, a link or another choice renders a little after it has changed the URL.
      const from = { ...paramsOf(location.search), ...unsent.current };
      void navigate(pathTo({ ...from, ...(typeof to === "function" ? to(from) : to) }), { replace });
    },
    [navigate],
  );

  useEffect(() => {
    if (search === inUrl.search) return;
    unsent.current = { search };
    function send() {
      stopWaiting();
      // Whatever moved the URL has taken the text along or, as Back does, replaced it.
      if (location.search !== query) return;
      setTyping((latest) => ({ ...latest, sent: search }));
      // One step of history for a search, however many keys it took.
      go({}, { replace: inUrl.search !== "" });
    }
    function stopWaiting() {
      clearTimeout(timer);
      removeEventListener("focusout", send);
    }
    const timer = setTimeout(send, TYPING_PAUSE_MS);
    // Sent any later, it would cancel the navigation of the link that is being clicked.
    addEventListener("focusout", send);
    return () => {
      stopWaiting();
      unsent.current = {};
    };
  }, [search, query, inUrl, go]);

  return { params, type: (text: string) => setTyping({ ...typing, text }), go };
}

export type Go = ReturnType<typeof useInboxParams>["go"];

/** A step that changes some facets and keeps the rest. */
export const withFacets = (some: Facets) => (from: InboxParams) => ({ facets: { ...from.facets, ...some } });
