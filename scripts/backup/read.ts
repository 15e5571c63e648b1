import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { Failure } from "../terminal/failure";
import { fromLine, type Entry } from "./format";

const MAY_FOLLOW: Record<Entry["kind"] | "nothing", Entry["kind"][]> = {
  nothing: ["linklight-backup"],
  "linklight-backup": ["settings"],
  settings: ["message", "end"],
  message: ["message", "file", "end"],
  file: ["message", "file", "end"],
  end: [],
};

/** Yields a backup's entries, and fails at the first line that is damaged or out of place. */
export async function* readBackup(file: string) {
  const ids = new Set<string>();
  let previous: keyof typeof MAY_FOLLOW = "nothing";
  let lineNumber = 0;
  let files = 0;
  const refusal = (problem: string) => new Failure(`${file}, line ${lineNumber}: ${problem}`);

  function accept(line: string) {
    const entry = fromLine(line);
    if (!MAY_FOLLOW[previous].includes(entry.kind)) {
      throw new Error(`A "${entry.kind}" line is out of place here.`);
    }
    if (entry.kind === "message") {
      if (ids.has(entry.message.id)) throw new Error(`Message ${entry.message.id} is in the file twice.`);
      ids.add(entry.message.id);
    }
    if (entry.kind === "end" && entry.messages !== ids.size) {
      throw new Error(`The backup was made with ${entry.messages} messages, and holds ${ids.size}.`);
    }
    if (entry.kind === "file") files++;
    if (entry.kind === "end" && (entry.files ?? 0) !== files) {
      throw new Error(`The backup was made with ${entry.files ?? 0} files, and holds ${files}.`);
    }
    return entry;
  }

  for await (const line of createInterface({ input: createReadStream(file), crlfDelay: Infinity })) {
    lineNumber++;
    // Trimming also drops the byte-order mark that a Windows editor may have added.
    const text = line.trim();
    if (!text) continue;
    try {
      const entry = accept(text);
      previous = entry.kind;
      yield entry;
    } catch (error) {
      throw refusal((error as Error).message);
    }
  }
  lineNumber++;
  if (previous !== "end") throw refusal("The file stops here, before the backup's end.");
}

/** Reads the whole file without writing anything, and returns how many messages it holds. */
export async function checkBackup(file: string) {
  let messages = 0;
  for await (const entry of readBackup(file)) if (entry.kind === "message") messages++;
  return messages;
}
