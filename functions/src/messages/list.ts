import { FieldPath } from "firebase-admin/firestore";
import type { Listing } from "../contract/listing";
import { queries } from "../contract/queries";
import { toQuery } from "../store/collections";
import { toMessage } from "./message-store";

export async function listMessages({ status, limit, cursor }: Listing) {
  // The id breaks ties between messages of the same millisecond. Every index already ends with it.
  // eslint-disable-next-line no-restricted-syntax
  let query = toQuery(queries.withStatus(status)).orderBy(FieldPath.documentId(), "desc");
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
