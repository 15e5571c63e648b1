import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { listFiles } from "../../functions/src/contract/history";
import { FORMAT } from "../../functions/src/contract/upgrade";
import {
  findFile,
  lastFetchedAt,
  listImports,
  listPreferences,
  listSavedReplies,
  listSignatures,
  readAllHistories,
  readArchivePage,
  readAuditLog,
  readChosenSettings,
  readChunks,
} from "../../functions/src/for-scripts";
import { toLine } from "./format";

async function* backupLines(onMessage: () => void) {
  yield toLine({ kind: "linklight-backup", version: FORMAT, madeAt: new Date().toISOString() });
  yield toLine({
    kind: "settings",
    settings: await readChosenSettings(),
    mailFetchedAt: await lastFetchedAt(),
    savedReplies: await listSavedReplies(),
    signatures: await listSignatures(),
    preferences: await listPreferences(),
    imports: await listImports(),
    auditLog: await readAuditLog(),
  });

  const histories = await readAllHistories();
  let [messages, files] = [0, 0];
  let cursor: string | undefined;
  do {
    const page = await readArchivePage(cursor);
    for (const message of page.data) {
      const history = histories.get(message.id) ?? [];
      yield toLine({ kind: "message", message, history });
      for (const file of [...message.files, ...listFiles(history)]) {
        // Erased since the message was read.
        if (!(await findFile(message.id, file.id))) continue;
        const base64 = (await buffer(readChunks(file))).toString("base64");
        yield toLine({ kind: "file", messageId: message.id, file, base64 });
        files++;
      }
      onMessage();
    }
    messages += page.data.length;
    cursor = page.next ?? undefined;
  } while (cursor);
  yield toLine({ kind: "end", messages, files });
}

/** The file gets its name only once it is whole, and only its owner may read it. */
export async function writeBackup(file: string, onMessage: () => void) {
  const partial = `${file}.part`;
  try {
    await pipeline(backupLines(onMessage), createWriteStream(partial, { mode: 0o600 }));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}
