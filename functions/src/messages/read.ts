import { apiEntrySchema, isShown } from "../contract/history";
import { FIRST_PAGE_SIZE } from "../contract/limits";
import { toApiMessage } from "../contract/message";
import { queries, type Listing } from "../contract/queries";
import { toRow } from "../contract/row";
import { toPagedQuery, toQuery } from "../store/collections";
import { readHistory, toEntry } from "../store/history";
import { findMessages, toMessage } from "../store/messages";
import { fillPage, readPage } from "../store/page";

export async function listMessages({ status, limit, cursor }: Listing) {
  let query = toPagedQuery(queries.withStatus(status));
  if (cursor) {
    const [milliseconds, id] = cursor.split(".");
    query = query.startAfter(new Date(Number(milliseconds)), id);
  }
  const { docs } = await query.limit(limit + 1).get();
  const page = docs.slice(0, limit).map(toMessage);
  const last = page.at(-1);
  return {
    data: page,
    next: last && docs.length > limit ? `${Date.parse(last.createdAt)}.${last.id}` : null,
  };
}

export async function readTopOfInbox() {
  const { docs } = await toQuery(queries.view({ view: "inbox" }))
    .limit(FIRST_PAGE_SIZE)
    .get();
  return docs.map((stored) => toRow(toMessage(stored)));
}

export async function readConversation(messageId: string) {
  const entries = (await readHistory(messageId)).map(toEntry);
  return entries.filter(isShown).map((entry) => apiEntrySchema.parse(entry));
}

const PAGE_SIZE = 5_000;

export async function readArchivePage(cursor?: string) {
  const all = toQuery(queries.everything());
  const { items, last } = await readPage(cursor ? all.startAfter(cursor) : all, PAGE_SIZE, toMessage);
  return { data: items, next: last?.id ?? null };
}

export async function readSelection(ids: string[], withConversations: boolean) {
  const { items, remaining } = await fillPage([...new Set(ids)], async (group) =>
    Promise.all(
      (await findMessages(group)).map(async (stored) => ({
        message: toApiMessage(toMessage(stored)),
        conversation: withConversations ? await readConversation(stored.id) : undefined,
      })),
    ),
  );
  return { data: items, remaining };
}
