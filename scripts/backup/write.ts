import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { listFiles } from "../../functions/src/contract/history";
import { FORMAT } from "../../functions/src/contract/stored-message";
import { takeSnapshot } from "../../functions/src/for-scripts";
import { toLine } from "./format";

async function* backupLines(onMessage: () => void) {
  const snapshot = await takeSnapshot();
  yield toLine({ kind: "linklight-backup", version: FORMAT, madeAt: snapshot.madeAt });
  yield toLine({ kind: "settings", ...(await snapshot.readSharedRecords()) });

  let [messages, files] = [0, 0];
  for await (const { message, history } of snapshot.readMessages()) {
    yield toLine({ kind: "message", message, history });
    for (const file of [...message.files, ...listFiles(history)]) {
      const content = await snapshot.readFile(file);
      // A restore that was cut short leaves a message without its file.
      if (content.length < file.size) continue;
      yield toLine({ kind: "file", messageId: message.id, file, base64: content.toString("base64") });
      files++;
    }
    messages++;
    onMessage();
  }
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
