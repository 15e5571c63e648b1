import { idSchema } from "@contract/id";
import { VIEWS, type View } from "@contract/queries";
import { paths } from "~/content/paths";

export const MAX_SEARCH_LENGTH = 300;

/** What the inbox shows. All of it lives in the URL. */
export interface InboxParams {
  view: View;
  unreadOnly: boolean;
  topic: string | null;
  search: string;
  searchesText: boolean;
  messageId: string | null;
}

export function paramsOf(query: string): InboxParams {
  const entries = new URLSearchParams(query);
  return {
    view: VIEWS.find((view) => view === entries.get("view")) ?? "inbox",
    unreadOnly: entries.has("unread"),
    topic: entries.get("topic")?.slice(0, MAX_SEARCH_LENGTH) || null,
    search: entries.get("q")?.slice(0, MAX_SEARCH_LENGTH) ?? "",
    searchesText: entries.has("text"),
    messageId: idSchema.safeParse(entries.get("message")).data ?? null,
  };
}

export function pathTo({ view, unreadOnly, topic, search, searchesText, messageId }: Partial<InboxParams>) {
  const entries = {
    view: view !== "inbox" && view,
    unread: unreadOnly && "1",
    topic,
    q: search,
    text: search && searchesText && "1",
    message: messageId,
  };
  const given = Object.entries(entries).filter((param): param is [string, string] => Boolean(param[1]));
  return given.length > 0 ? `${paths.dashboard}?${new URLSearchParams(given)}` : paths.dashboard;
}
