import type { CollectionReference } from "firebase-admin/firestore";
import { emailKeyOf } from "../mail/address-key";
import { createMissing } from "../store/create-missing";

/** One record for each person, by address, since they have another id in the project that a backup is restored to. */
export function personalRecords<Kept extends { email: string }>(collection: () => CollectionReference) {
  const idOf = (email: string) => encodeURIComponent(emailKeyOf(email));
  const documentOf = (email: string) => collection().doc(idOf(email));
  return {
    documentOf,
    read: async (email: string) => (await documentOf(email).get()).data() as Kept | undefined,
    list: async () => (await collection().get()).docs.map((stored) => stored.data() as Kept),
    restore: (records: Kept[]) =>
      createMissing(
        collection(),
        records.map((record) => ({ ...record, id: idOf(record.email) })),
      ),
  };
}
