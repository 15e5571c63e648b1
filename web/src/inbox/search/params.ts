import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import * as z from "zod/mini";
import { idSchema } from "@contract/fields";
import { VIEWS } from "@contract/queries";
import { paths } from "@schema/paths";
import { ANY, FACETS, type Facets } from "./facets";
import { parsePeriod } from "./period";
import type { Filters, Search } from "./scope";

export const MAX_SEARCH_LENGTH = 300;

/** What the inbox shows. All of it lives in the URL. */
export interface InboxParams extends Filters, Search {
  messageId: string | null;
}

/** Any day will do to tell whether a name is a period's. */
const isPeriod = (name: string) => parsePeriod(name, "2000-01-01");

const CHECKS: Partial<Record<keyof Facets, (value: string) => unknown>> = {
  period: isPeriod,
  date: (day) => day === ANY || z.iso.date().safeParse(day).success,
};

function parseFacets(entries: URLSearchParams): Facets {
  const given = FACETS.flatMap((name) => {
    const value = entries.get(name);
    return value && (CHECKS[name] ?? Boolean)(value) ? [[name, value] as const] : [];
  });
  return Object.fromEntries(given);
}

export function parseParams(query: string): InboxParams {
  const entries = new URLSearchParams(query);
  return {
    view: VIEWS.find((view) => view === entries.get("view")) ?? "inbox",
    unreadOnly: entries.has("unread"),
    topic: entries.get("topic")?.slice(0, MAX_SEARCH_LENGTH) || null,
    facets: parseFacets(entries),
    search: entries.get("q")?.slice(0, MAX_SEARCH_LENGTH) ?? "",
    searchesText: entries.has("text"),
    messageId: idSchema.safeParse(entries.get("message")).data ?? null,
  };
}

export function pathTo(params: Partial<InboxParams>) {
  const { view, unreadOnly, topic, facets, search, searchesText, messageId } = params;
  const entries = {
    view: view !== "inbox" && view,
    unread: unreadOnly && "1",
    topic,
    ...Object.fromEntries(FACETS.map((name) => [name, facets?.[name]])),
    q: search,
    text: search && searchesText && "1",
    message: messageId,
  };
  const given = Object.entries(entries).filter((param): param is [string, string] => Boolean(param[1]));
  return given.length > 0 ? `${paths.dashboard}?${new URLSearchParams(given)}` : paths.dashboard;
}

type Step = Partial<InboxParams>;

/** Browsers limit how often the URL may change. */
const TYPING_PAUSE_MS = 250;

/** The parameters in the URL. What is typed into the search counts at once, and reaches the URL after a pause. */
export function useInboxParams() {
  const navigate = useNavigate();
  const { key, search: query } = useLocation();
  const inUrl = useMemo(() => parseParams(query), [query]);

  const [typing, setTyping] = useState<{ key: string; text?: string; sent?: string }>({ key });
  // The typed text survives the navigation that it caused. Any other navigation, such as Back, replaces it.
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
      const from = { ...parseParams(location.search), ...unsent.current };
      void navigate(pathTo({ ...from, ...(typeof to === "function" ? to(from) : to) }), { replace });
    },
    [navigate],
  );

  useEffect(() => {
    if (search === inUrl.search) return;
    unsent.current = { search };
    function send() {
      stopWaiting();
      // Another navigation has already included the typed text or, like Back, replaced it.
      if (location.search !== query) return;
      setTyping((latest) => ({ ...latest, sent: search }));
      // A search adds one history entry, however many keys it took.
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
