import type { Sender, SenderRecord } from "@contract/erasure";
import type { ImportedRow } from "@contract/import";
import { MAX_PAGE_SIZE } from "@contract/limits";
import { API_BASE } from "@contract/site";
import { ApiError, LONG_TIMEOUT_MS, withRetries } from "~/api/client";
import { toCompanyDay } from "~/inbox/search/period";
import { createScope, isSearching, searchRows, split, type Filters, type Search } from "~/inbox/search/scope";
import { request, requestWithRetries } from "./api";
import { useInbox } from "./context";
import { waitForPendingChanges } from "./messages";
import { useTeam, useTeamData } from "./team";

const timeoutMs = LONG_TIMEOUT_MS;

/** The function reads every message of a view or a search in full and in order, however few are on screen. */
export function useReadAll() {
  const inbox = useInbox();
  const { user, topics, colleagues } = useTeam();
  return async (params: Filters & Search, withConversations: boolean) => {
    const isSearch = isSearching(params);
    const searchesText = isSearch && params.searchesText;
    await Promise.all([inbox.loadRows(), waitForPendingChanges()]);
    if (searchesText) await inbox.loadTexts();
    const { rows, texts } = inbox.getState();
    const scope = createScope(
      params,
      { userId: user.id, topics, colleagues, today: toCompanyDay(Date.now()) },
      isSearch,
    );
    const { inside } = searchRows(split(rows, scope), params.search, searchesText ? texts : undefined);

    const messages = [];
    const actId = crypto.randomUUID();
    for (const ids = inside.map(({ id }) => id); ids.length > 0;) {
      const body = { ids: ids.splice(0, MAX_PAGE_SIZE), withConversations, actId };
      const { data, remaining } = await requestWithRetries("POST /archive/selection", { body, timeoutMs });
      if (remaining.length === body.ids.length)
        throw new ApiError(200, "The server sent none of the messages.");
      ids.unshift(...remaining);
      for (const { message, conversation } of data)
        messages.push({ ...inbox.prepareMessage(message), history: conversation });
    }
    return messages;
  };
}

/** Everything that is stored about a person, apart from the contents of files. */
export async function fetchSenderData(sender: Sender) {
  const records: SenderRecord[] = [];
  for (let cursor: string | undefined; ;) {
    const options = { body: { ...sender, cursor }, timeoutMs };
    const { data, next, ...lists } = await requestWithRetries("POST /archive/sender", options);
    records.push(...data);
    if (!next) return { ...lists, data: records };
    cursor = next;
  }
}

export const fileUrl = (messageId: string, fileId: string) =>
  `${API_BASE}/messages/${messageId}/files/${fileId}`;

export const fetchFile = (messageId: string, fileId: string) =>
  withRetries(async () => {
    const response = await fetch(fileUrl(messageId, fileId)).catch(() => undefined);
    if (!response?.ok) throw new ApiError(response?.status ?? 0);
    return new Uint8Array(await response.arrayBuffer());
  });

const fetchImports = async () => (await request("GET /imports")).data;

export const useImports = () => useTeamData(fetchImports);

export const storeImportPart = (
  id: string,
  body: { fileName: string; asOpen: boolean; rows: ImportedRow[] },
) => requestWithRetries("POST /imports/:id", { id, body, timeoutMs });

export const takeBackImportPart = (id: string) =>
  requestWithRetries("DELETE /imports/:id", { id, timeoutMs });
