import * as z from "zod/mini";
import { idSchema } from "@contract/fields";
import { VIEWS, type View } from "@contract/queries";
import { ANY, FACETS, type Facets } from "~/inbox/facets/facets";
import { periodOf } from "~/inbox/facets/period";
import { paths } from "~/routing/paths";

export const MAX_SEARCH_LENGTH = 300;

/** What the inbox shows. All of it lives in the URL. */
export interface InboxParams {
  view: View;
  unreadOnly: boolean;
  topic: string | null;
  facets: Facets;
  search: string;
  searchesText: boolean;
  messageId: string | null;
}

/** Any day will do to tell whether a name is a period's. */
const isPeriod = (name: string) => periodOf(name, "2000-01-01");

const CHECKS: Partial<Record<keyof Facets, (value: string) => unknown>> = {
  period: isPeriod,
  date: (day) => day === ANY || z.iso.date().safeParse(day).success,
};

function facetsIn(entries: URLSearchParams): Facets {
  const given = FACETS.flatMap((name) => {
    const value = entries.get(name);
    return value && (CHECKS[name] ?? Boolean)(value) ? [[name, value] as const] : [];
  });
  return Object.fromEntries(given);
}

export function paramsOf(query: string): InboxParams {
  const entries = new URLSearchParams(query);
  return {
    view: VIEWS.find((view) => view === entries.get("view")) ?? "inbox",
    unreadOnly: entries.has("unread"),
    topic: entries.get("topic")?.slice(0, MAX_SEARCH_LENGTH) || null,
    facets: facetsIn(entries),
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
