import { idSchema } from "@contract/message";
import { VIEWS, type View } from "@contract/queries";
import { paths } from "~/content/paths";

/** Where in the inbox someone is. All of it lives in the URL. */
export interface Place {
  view: View;
  unreadOnly: boolean;
  topic: string | null;
  search: string;
  searchesText: boolean;
  messageId: string | null;
}

export function placeOf(query: string): Place {
  const params = new URLSearchParams(query);
  return {
    view: VIEWS.find((view) => view === params.get("view")) ?? "inbox",
    unreadOnly: params.has("unread"),
    topic: params.get("topic") || null,
    search: params.get("q") ?? "",
    searchesText: params.has("text"),
    messageId: idSchema.safeParse(params.get("message")).data ?? null,
  };
}

export function pathTo({ view, unreadOnly, topic, search, searchesText, messageId }: Partial<Place>) {
  const params = {
    view: view !== "inbox" && view,
    unread: unreadOnly && "1",
    topic,
    q: search,
    text: search && searchesText && "1",
    message: messageId,
  };
  const given = Object.entries(params).filter((param): param is [string, string] => Boolean(param[1]));
  return given.length > 0 ? `${paths.dashboard}?${new URLSearchParams(given)}` : paths.dashboard;
}
