import { getFirestore, GrpcStatus, type CollectionReference } from "firebase-admin/firestore";

/** For a restore: adds those records whose id is free, and leaves the others as they are. */
export async function createMissing(collection: CollectionReference, records: { id: string }[]) {
  const writer = getFirestore().bulkWriter();
  const creations = records.map(({ id, ...fields }) =>
    writer.create(collection.doc(id), fields).catch((error: Error & { code: GrpcStatus }) => {
      if (error.code !== GrpcStatus.ALREADY_EXISTS) throw error;
    }),
  );
  await Promise.all([...creations, writer.close()]);
}
