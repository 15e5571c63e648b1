import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { FORMAT } from "../../functions/src/contract/upgrade";
import { readAllHistories, readArchivePage, readChosenSettings } from "../../functions/src/for-scripts";
import { toLine } from "./format";

async function* backupLines(onMessage: () => void) {
  yield toLine({ kind: "linklight-backup", version: FORMAT, madeAt: new Date().toISOString() });
  yield toLine({ kind: "settings", settings: await readChosenSettings() });

  const histories = await readAllHistories();
  let messages = 0;
  let cursor: string | undefined;
  do {
    const page = await readArchivePage(cursor);
    for (const message of page.data) {
      yield toLine({ kind: "message", message, history: histories.get(message.id) ?? [] });
      onMessage();
    }
    messages += page.data.length;
    cursor = page.next ?? undefined;
  } while (cursor);
  yield toLine({ kind: "end", messages });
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
