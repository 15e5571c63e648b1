import type { CollectionReference } from "firebase-admin/firestore";
import { emailKeyOf } from "../mail/address-key";
import { retryOnConflict } from "../store/optimistic";

/** One record for each person, by address, since an admin has another id in the project that a backup is restored to. */
export function personalRecords<Kept extends { email: string }>(collection: () => CollectionReference) {
  const documentOf = (email: string) => collection().doc(encodeURIComponent(emailKeyOf(email)));
  return {
    documentOf,
    read: async (email: string) => (await documentOf(email).get()).data() as Kept | undefined,
    list: async () => (await collection().get()).docs.map((stored) => stored.data() as Kept),
    /** Only where there is none. */
    restore: (record: Kept) =>
      retryOnConflict(async (writes) => {
        const stored = await documentOf(record.email).get();
        if (!stored.exists) writes.put(stored, record);
      }),
  };
}
