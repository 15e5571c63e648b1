import { getFirestore } from "firebase-admin/firestore";
import { EXPIRING, queries } from "../contract/queries";
import { toQuery } from "./collections";

/** Firestore's own TTL runs up to a day late, and hashes of IP addresses should be gone in minutes. */
export async function deleteExpired() {
  const writer = getFirestore().bulkWriter();
  for (const collection of EXPIRING) {
    const expired = await toQuery(queries.expiredBy(new Date(), collection)).select().limit(10_000).get();
    for (const { ref, updateTime } of expired.docs) {
      // One that was renewed since the query fails its precondition, and rightly stays.
      writer.delete(ref, { lastUpdateTime: updateTime }).catch(() => undefined);
    }
  }
  await writer.close();
}
