import type { QueryDocumentSnapshot } from "firebase-admin/firestore";
import type { Message } from "../contract/message";
import { queries } from "../contract/queries";
import { toQuery } from "../store/collections";
import { toMessage } from "../store/messages";

const PAGE_SIZE = 5_000;

/** A function may answer with 32 MB. */
const MAX_PAGE_BYTES = 20_000_000;

/** The browser's Firestore SDK takes several times as long over this many documents, and keeps them all. */
export async function readArchivePage(cursor?: string) {
  const everything = toQuery(queries.everything()).limit(PAGE_SIZE);
  const stream = (cursor ? everything.startAfter(cursor) : everything).stream();

  const data: Message[] = [];
  let bytes = 0;
  // Read to its end even once the page is full: a stream that is left keeps the process alive for minutes.
  for await (const stored of stream as AsyncIterable<QueryDocumentSnapshot>) {
    if (bytes > MAX_PAGE_BYTES) continue;
    const message = toMessage(stored);
    data.push(message);
    bytes += Buffer.byteLength(JSON.stringify(message));
  }
  const isFull = data.length === PAGE_SIZE || bytes > MAX_PAGE_BYTES;
  return { data, next: (isFull && data.at(-1)?.id) || null };
}
