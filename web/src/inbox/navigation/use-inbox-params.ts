import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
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

  useEffect(() => {
    if (params.search === inUrl.search) return;
    function send() {
      stopWaiting();
      setTyping((latest) => ({ ...latest, sent: params.search }));
      // One step of history for a search, however many keys it took.
      void navigate(pathTo(params), { replace: inUrl.search !== "" });
    }
    function stopWaiting() {
      clearTimeout(timer);
      removeEventListener("focusout", send);
    }
    const timer = setTimeout(send, TYPING_PAUSE_MS);
    // Sent any later, it would cancel the navigation of the link that is being clicked.
    addEventListener("focusout", send);
    return stopWaiting;
  }, [params, inUrl, navigate]);

  // A navigation renders a little later, and a second choice made meanwhile must not drop the first.
  const latest = useRef(params);
  useLayoutEffect(() => void (latest.current = params), [params]);
  const go = useCallback(
    (to: Step | ((from: InboxParams) => Step), { replace = false } = {}) => {
      latest.current = { ...latest.current, ...(typeof to === "function" ? to(latest.current) : to) };
      void navigate(pathTo(latest.current), { replace });
    },
    [navigate],
  );

  return { params, type: (text: string) => setTyping({ ...typing, text }), go };
}

export type Go = ReturnType<typeof useInboxParams>["go"];
