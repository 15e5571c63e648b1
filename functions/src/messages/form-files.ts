import { config } from "../config/config";
import type { AttachedFile } from "../contract/file";
import type { StoredMessage } from "../contract/message";
import {
  attachFiles,
  hashUpload,
  readFileRecords,
  releaseFiles,
  storeFiles,
  totalBytes,
  type Upload,
} from "../files/files";
import { uniqueFileName } from "../files/metadata";
import { consumeDailyBytes } from "../limits/quota";
import type { Writes } from "../store/optimistic";

/** A submission's files. They are stored at most once, however often its commit is tried, and only if it is taken. */
export function formFiles(uploads: Upload[]) {
  const hashes = uploads.map(hashUpload);
  let storing: Promise<AttachedFile[]> | undefined;

  async function store(fresh: Upload[]) {
    const limit = config().LINKLIGHT_LIMIT_FORM_FILES_MB;
    return fresh.length > 0 && (await consumeDailyBytes("form", totalBytes(fresh), limit))
      ? storeFiles(fresh)
      : [];
  }

  /** The message's fields with these files. A second try that has any replaces the first one's. */
  async function addTo(writes: Writes, message: StoredMessage) {
    const records = await readFileRecords(message.files.map(({ id }) => id));
    const held = records.map((record) => record.get("hash") as string);
    const isDropped = (_file: unknown, index: number) => uploads.length > 0 && !hashes.includes(held[index]!);
    releaseFiles(writes, records.filter(isDropped));
    const fresh = uploads.filter((_upload, index) => !held.includes(hashes[index]!));
    const stored = await (storing ??= store(fresh));
    await attachFiles(writes, message.id, stored);
    return {
      files: [...message.files.filter((file, index) => !isDropped(file, index)), ...stored],
      filesLeftOut: stored.length > 0 ? [] : fresh.map(({ name }) => uniqueFileName(name, [])),
    };
  }

  return { hashes, addTo };
}

export type FormFiles = ReturnType<typeof formFiles>;
