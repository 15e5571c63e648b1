import { FIRST_PAGE_SIZE } from "../contract/limits";
import { queries, type Listing } from "../contract/queries";
import { toRow } from "../contract/row";
import { toPagedQuery, toQuery } from "../store/collections";
import { toMessage } from "../store/messages";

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
