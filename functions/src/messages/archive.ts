import { toApiMessage } from "../contract/message";
import { queries } from "../contract/queries";
import { toQuery } from "../store/collections";
import { findMessages, toMessage } from "../store/messages";
import { fillPage, readPage } from "../store/page";
import { readConversation } from "./conversation";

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
