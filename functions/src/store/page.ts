import type { Query, QueryDocumentSnapshot } from "firebase-admin/firestore";

/** A function may answer with 32 MB. */
const MAX_PAGE_BYTES = 20_000_000;

const jsonBytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** Up to `limit` documents, or fewer if they are large. Also returns the last, if there may be more after it. */
export async function readPage<Item>(
  query: Query,
  limit: number,
  toItem: (stored: QueryDocumentSnapshot) => Item,
) {
  const items: Item[] = [];
  let last: QueryDocumentSnapshot | undefined;
  let bytes = 0;
  // Read to its end even once the page is full: a stream that is left keeps the process alive for minutes.
  for await (const stored of query.limit(limit).stream() as AsyncIterable<QueryDocumentSnapshot>) {
    if (bytes > MAX_PAGE_BYTES) continue;
    last = stored;
    items.push(toItem(stored));
    bytes += jsonBytes(items.at(-1));
  }
  return { items, last: items.length === limit || bytes > MAX_PAGE_BYTES ? last : undefined };
}

/** Maps `inputs` a few at a time, and stops after the group that fills a page. */
export async function fillPage<Input, Output>(inputs: Input[], map: (group: Input[]) => Promise<Output[]>) {
  const remaining = [...inputs];
  const items: Output[] = [];
  for (let bytes = 0; remaining.length > 0 && bytes <= MAX_PAGE_BYTES;) {
    const group = await map(remaining.splice(0, 50));
    items.push(...group);
    bytes += jsonBytes(group);
  }
  return { items, remaining };
}
