import type { Query, QueryDocumentSnapshot } from "firebase-admin/firestore";
import { searchedTextOf } from "../contract/history";
import { queries } from "../contract/queries";
import { everyEntry, historyOf, toQuery } from "../store/collections";
import { messageIdOf, toEntry } from "../store/history";
import { toMessage } from "../store/messages";

const PAGE_SIZE = 5_000;

/** A function may answer with 32 MB. */
const MAX_PAGE_BYTES = 20_000_000;

/** Also returns the last document, if there may be more after it. */
async function readPage<Item>(query: Query, toItem: (stored: QueryDocumentSnapshot) => Item) {
  const items: Item[] = [];
  let last: QueryDocumentSnapshot | undefined;
  let bytes = 0;
  // Read to its end even once the page is full: a stream that is left keeps the process alive for minutes.
  for await (const stored of query.limit(PAGE_SIZE).stream() as AsyncIterable<QueryDocumentSnapshot>) {
    if (bytes > MAX_PAGE_BYTES) continue;
    last = stored;
    items.push(toItem(stored));
    bytes += Buffer.byteLength(JSON.stringify(items.at(-1)));
  }
  return { items, last: items.length === PAGE_SIZE || bytes > MAX_PAGE_BYTES ? last : undefined };
}

/** The browser's Firestore SDK takes several times as long over this many documents, and keeps them all. */
export async function readArchivePage(cursor?: string) {
  const everything = toQuery(queries.everything());
  const { items, last } = await readPage(cursor ? everything.startAfter(cursor) : everything, toMessage);
  return { data: items, next: last?.id ?? null };
}

export async function readTextsPage(cursor?: string) {
  const [messageId, entryId] = cursor?.split(".") ?? [];
  const query =
    messageId && entryId ? everyEntry().startAfter(historyOf(messageId).doc(entryId)) : everyEntry();
  const { items, last } = await readPage(query, (stored) => ({
    messageId: messageIdOf(stored),
    text: searchedTextOf(toEntry(stored)),
  }));
  return { data: items.filter(({ text }) => text), next: last ? `${messageIdOf(last)}.${last.id}` : null };
}
