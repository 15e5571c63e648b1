import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { aMessage } from "../../tests/support/a-message";
import { Failure } from "../terminal/failure";
import { toLine } from "./format";
import { checkBackup, readBackup } from "./read";

const AT = "2026-03-02T09:00:00.000Z";
const NOTE = { kind: "note", id: "n1", at: AT, by: { id: "sam", name: "Sam" }, text: "Called back." };

const ENTRIES = [
  { kind: "linklight-backup", version: 1, madeAt: AT },
  {
    kind: "settings",
    settings: { recipients: ["sam@example.com"], sendsReceipts: true, retentionDays: 365 },
  },
  { kind: "message", message: aMessage({ description: "One\nTwo\u2028李" }), history: [NOTE] },
  { kind: "message", message: aMessage({ id: "m2" }), history: [] },
  { kind: "end", messages: 2 },
];
const LINES = ENTRIES.map(toLine);
const [start, settings, first, second, end] = LINES;

const folder = mkdtempSync(join(tmpdir(), "linklight-backup-"));
const file = join(folder, "backup.jsonl");
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["as it was written", LINES.join("")],
  ["with Windows line endings", LINES.join("").replaceAll("\n", "\r\n")],
  ["with a byte-order mark", `\ufeff${LINES.join("")}`],
  ["with blank lines", LINES.join("\n")],
  ["without its last line break", LINES.join("").trimEnd()],
])("a backup is read back whole %s", async (_state, text) => {
  writeFileSync(file, text);
  const entries = [];
  for await (const entry of readBackup(file)) entries.push(entry);
  expect(entries).toEqual(ENTRIES);
  expect(await checkBackup(file)).toBe(2);
});

test("a backup of an empty inbox is valid", async () => {
  writeFileSync(
    file,
    start + toLine({ kind: "settings", settings: null }) + toLine({ kind: "end", messages: 0 }),
  );
  expect(await checkBackup(file)).toBe(0);
});

test.each([
  ["is empty", [], "line 1: The file stops here, before the backup's end."],
  ["stops after a line", [start, settings, first], "line 4: The file stops here, before the backup's end."],
  ["stops within a line", [start, settings, first.slice(0, 80)], "line 3: It is not a whole JSON object."],
  ["was edited", LINES.with(3, second.replace("Ana", "Ann")), "line 4: It has changed since it was written."],
  ["has lost its start", LINES.slice(1), 'line 1: A "settings" line is out of place here.'],
  ["was reordered", [start, first, settings, second, end], 'line 2: A "message" line is out of place here.'],
  [
    "has lost a message",
    [start, settings, first, end],
    "line 4: The backup was made with 2 messages, and holds 1.",
  ],
  ["repeats a message", LINES.with(3, first), "line 4: Message m1 is in the file twice."],
  ["runs on into another", [...LINES, ...LINES], 'line 6: A "linklight-backup" line is out of place here.'],
  [
    "is of a later format",
    ['{"kind":"linklight-backup","version":99}'],
    "line 1: It is in format 99, which needs a newer Linklight.",
  ],
])("a file that %s is refused, naming the line", async (_damage, lines, problem) => {
  writeFileSync(file, lines.join(""));
  await expect(checkBackup(file)).rejects.toStrictEqual(new Failure(`${file}, ${problem}`));
});
