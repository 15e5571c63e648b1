import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { listStoredFiles } from "../../functions/src/contract/history";
import { FORMAT } from "../../functions/src/contract/stored-message";
import { takeSnapshot, type SavedMessage, type Snapshot } from "../../functions/src/for-scripts";
import { toLine } from "./format";

/** Only its owner may read the file. */
const save = (lines: AsyncIterable<string>, file: string) =>
  pipeline(lines, createWriteStream(file, { mode: 0o600 }));

async function* messageLines(snapshot: Snapshot, onMessage: () => void) {
  for await (const saved of snapshot.readMessages()) {
    yield toLine({ kind: "message", ...saved });
    onMessage();
  }
}

/** The file gets its name only once it is whole. Returns how many attachments were no longer stored. */
export async function writeBackup(file: string, onMessage: () => void) {
  const [messagesFile, partial] = [`${file}.messages.part`, `${file}.part`];
  const snapshot = await takeSnapshot();
  const records = await snapshot.readSharedRecords();
  let [messages, files, missingFiles] = [0, 0, 0];

  async function* backupLines() {
    yield toLine({ kind: "linklight-backup", version: FORMAT, madeAt: snapshot.madeAt });
    yield toLine({ kind: "settings", ...records });
    for await (const line of createInterface(createReadStream(messagesFile))) {
      yield `${line}\n`;
      messages++;
      const { message, history } = JSON.parse(line) as SavedMessage;
      for (const file of listStoredFiles([message, ...history])) {
        const content = await snapshot.readFile(file);
        if (content.length < file.size) missingFiles++;
        else {
          yield toLine({ kind: "file", messageId: message.id, file, base64: content.toString("base64") });
          files++;
        }
      }
    }
    yield toLine({ kind: "end", messages, files });
  }

  try {
    // Messages come first, since the snapshot lasts an hour and the attachments can take longer.
    await save(messageLines(snapshot, onMessage), messagesFile);
    await save(backupLines(), partial);
    await rename(partial, file);
    return { missingFiles };
  } finally {
    for (const each of [messagesFile, partial]) await rm(each, { force: true });
  }
}
