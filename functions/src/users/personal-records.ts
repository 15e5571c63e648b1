import type { CollectionReference } from "firebase-admin/firestore";
import { toEmailKey } from "../mail/addresses";
import { createMissing } from "../store/collections";

/** One record for each person, by address, since they have another id in the project that a backup is restored to. */
export function personalRecords<Kept extends { email: string }>(collection: () => CollectionReference) {
  const toId = (email: string) => encodeURIComponent(toEmailKey(email));
  const document = (email: string) => collection().doc(toId(email));
  return {
    document,
    read: async (email: string) => (await document(email).get()).data() as Kept | undefined,
    restore: (records: Kept[]) =>
      createMissing(
        collection(),
        records.map((record) => ({ ...record, id: toId(record.email) })),
      ),
  };
}
