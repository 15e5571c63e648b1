import { getFirestore, type DocumentReference } from "firebase-admin/firestore";
import type { AttachedFile } from "../contract/file";
import { collections } from "../store/collections";

/** A document holds 1 MiB. A commit holds ten, which counts what it deletes too, so each chunk goes alone. */
const CHUNK_BYTES = 900_000;

function chunkDocuments({ id, size }: Pick<AttachedFile, "id" | "size">) {
  const chunks = collections.files().doc(id).collection("chunks");
  return Array.from({ length: Math.ceil(size / CHUNK_BYTES) }, (_, index) => chunks.doc(String(index)));
}

export async function writeChunks(id: string, content: Buffer) {
  for (const [index, chunk] of chunkDocuments({ id, size: content.length }).entries()) {
    await chunk.set({ data: content.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES) });
  }
}

export async function* readChunks(file: AttachedFile) {
  for (const chunk of chunkDocuments(file)) {
    const data = (await chunk.get()).get("data") as Buffer | undefined;
    if (!data) throw new Error("A file is no longer stored");
    yield data;
  }
}

/** The record goes last, so that a deletion that is cut short is found again. */
export async function deleteWithChunks(record: DocumentReference, size: number) {
  const writer = getFirestore().bulkWriter();
  const deletions = chunkDocuments({ id: record.id, size }).map((chunk) => writer.delete(chunk));
  await Promise.all([...deletions, writer.close()]);
  await record.delete();
}
