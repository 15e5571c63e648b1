import { createHash } from "node:crypto";
import type { DocumentSnapshot, Timestamp } from "firebase-admin/firestore";
import { idSchema } from "../contract/fields";
import type { AttachedFile } from "../contract/file";
import { DAY, HOUR, inGroups, MINUTE } from "../contract/limits";
import { queries } from "../contract/queries";
import { collections, readEach, toQuery } from "../store/collections";
import type { Writes } from "../store/optimistic";
import { deleteWithChunks, writeChunks } from "./chunks";
import { detectContentType, uniqueFileName } from "./metadata";

// A file's record has an `expiresAt` until the commit that stores its message or entry takes it away. So whatever
// is cut short, before or after, leaves only what the sweep will delete.

/** A file as it came in. */
export interface Upload {
  name: string;
  type: string;
  content: Buffer;
}

const DRAFT_LIFETIME = 7 * DAY;

/** This near its end, a file is not attached any more: the sweep may be at it before the commit lands. */
const LAST_MINUTES = 5 * MINUTE;

export const hashUpload = ({ content }: Upload) => createHash("sha256").update(content).digest("hex");

export const totalBytes = (uploads: Upload[]) =>
  uploads.reduce((sum, { content }) => sum + content.length, 0);

export const toFile = (record: DocumentSnapshot): AttachedFile => {
  const { name, type, size } = record.data() as AttachedFile;
  return { id: record.id, name, type, size };
};

export const readFileRecords = (ids: string[]) => readEach(collections.files(), ids);

export function isUsable(record: DocumentSnapshot) {
  const expiresAt = record.get("expiresAt") as Timestamp | null | undefined;
  return record.exists && (!expiresAt || expiresAt.toMillis() > Date.now() + LAST_MINUTES);
}

/** Under the id and name given. With `draftOn`, it waits for a reply on that message. */
export async function writeFile({ id, ...file }: AttachedFile, content: Buffer, draftOn?: string) {
  const expiresAt = new Date(Date.now() + (draftOn ? DRAFT_LIFETIME : HOUR));
  const hash = hashUpload({ ...file, content });
  await collections
    .files()
    .doc(id)
    .set({ ...file, hash, messageId: draftOn ?? null, expiresAt });
  await writeChunks(id, content);
}

export async function storeFiles(uploads: Upload[], draftOn?: string) {
  const files: AttachedFile[] = [];
  for (const { name, type, content } of uploads) {
    const taken = files.map((file) => file.name);
    const { id } = collections.files().doc();
    const file = {
      id,
      name: uniqueFileName(name, taken),
      type: detectContentType(content, type),
      size: content.length,
    };
    await writeFile(file, content, draftOn);
    files.push(file);
  }
  return files;
}

export async function attachFiles(writes: Writes, messageId: string, files: AttachedFile[]) {
  for (const record of await readFileRecords(files.map(({ id }) => id))) {
    if (!isUsable(record)) throw new Error("A file was deleted before it could be attached");
    writes.put(record, { messageId, expiresAt: null });
  }
}

/** Hands them to the sweep: at once, or after a draft's time. */
export function releaseFiles(writes: Writes, records: DocumentSnapshot[], { asDraft = false } = {}) {
  const expiresAt = new Date(asDraft ? Date.now() + DRAFT_LIFETIME : 0);
  for (const record of records) if (record.exists) writes.put(record, { expiresAt });
}

export async function findFile(messageId: string, fileId: string) {
  const [record] = await readFileRecords(idSchema.safeParse(fileId).success ? [fileId] : []);
  return record && isUsable(record) && record.get("messageId") === messageId ? toFile(record) : undefined;
}

/** Deletes files that nothing holds any more, or that nothing came to hold. */
export async function deleteExpiredFiles() {
  const { docs } = await toQuery(queries.expiredBy(new Date(), "files")).limit(500).get();
  for (const group of inGroups(docs, 10))
    await Promise.all(group.map((record) => deleteWithChunks(record.ref, toFile(record).size)));
}
