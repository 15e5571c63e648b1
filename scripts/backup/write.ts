import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { getFirestore } from "firebase-admin/firestore";
import type { HistoryEntry } from "../../functions/src/contract/history";
import { readArchivePage } from "../../functions/src/messages/archive";
import { readSettings, settingsDocument } from "../../functions/src/settings/settings-store";
import { BACKUP_VERSION, toLine } from "./format";

/** One query for all of them; a query for each message would cost a read even where it finds nothing. */
async function readHistories() {
  const { docs } = await getFirestore().collectionGroup("history").get();
  const histories = new Map<string | undefined, HistoryEntry[]>();
  for (const stored of docs) {
    const messageId = stored.ref.parent.parent?.id;
    const entry = { id: stored.id, ...stored.data() } as HistoryEntry;
    histories.set(messageId, [...(histories.get(messageId) ?? []), entry]);
  }
  return histories;
}

async function* backupLines(onMessage: () => void) {
  yield toLine({ kind: "linklight-backup", version: BACKUP_VERSION, madeAt: new Date().toISOString() });
  const hasSettings = (await settingsDocument().get()).exists;
  yield toLine({ kind: "settings", settings: hasSettings ? await readSettings() : null });

  const histories = await readHistories();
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
