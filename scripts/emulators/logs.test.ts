import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MAX_LOG_BYTES, trimLog } from "./logs";

test("a long log keeps its last whole lines, and its writer carries on after them", () => {
  const folder = mkdtempSync(join(tmpdir(), "linklight-log-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "log");
  const writer = openSync(file, "a");

  writeSync(writer, `${"an early line\n".repeat(MAX_LOG_BYTES / 10)}the last line\n`);
  trimLog(file);
  writeSync(writer, "a later line\n");
  closeSync(writer);

  const text = readFileSync(file, "utf8");
  expect(text.length).toBeLessThan(MAX_LOG_BYTES / 2);
  expect(text.startsWith("an early line\n")).toBe(true);
  expect(text.slice(-27)).toBe("the last line\na later line\n");
});
