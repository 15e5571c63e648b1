import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { savedPath } from "../../tests/releases/saved";
import { adoptExport, recoverData } from "./saved-data";

const MESSAGES = "firestore_export/all_namespaces/all_kinds/output-0";
let layout;

beforeEach(() => {
  vi.spyOn(console, "log").mockReturnValue();
  const folder = mkdtempSync(join(tmpdir(), "linklight-data-"));
  layout = { folder, data: join(folder, "data"), stage: join(folder, "run") };
  return () => rmSync(folder, { recursive: true });
});

function exportTo(folder, name) {
  cpSync(savedPath("0.1.0", "data"), folder, { recursive: true });
  writeFileSync(join(folder, "name"), name);
}

function save(name) {
  exportTo(`${layout.data}.next`, name);
  adoptExport(layout);
}

const recoveredName = () => recoverData(layout) && readFileSync(join(layout.data, "name"), "utf8");

test("only a folder that has never had data is a first start", () => {
  expect(recoverData(layout)).toBe(false);
  save("first");
  save("second");
  expect(recoveredName()).toBe("second");

  rmSync(layout.data, { recursive: true });
  expect(() => recoverData(layout)).toThrow("is missing, and nothing has been changed");
});

test("a kill during the export leaves the save before it", () => {
  save("good");
  mkdirSync(`${layout.data}.next`);
  expect(recoveredName()).toBe("good");
});

test.each([
  ["a whole export", () => exportTo(`${layout.data}.next`, "new"), "new"],
  ["half an export", () => mkdirSync(`${layout.data}.next`), "old"],
])("a kill between the two renames, with %s, loses nothing", (_what, leaveExport, name) => {
  save("old");
  leaveExport();
  renameSync(layout.data, `${layout.data}.previous`);
  expect(recoveredName()).toBe(name);
});

test("what version 0.1.0 left when it was killed during a save is recovered", () => {
  exportTo(layout.data, "half removed");
  rmSync(join(layout.data, "auth_export"), { recursive: true });
  exportTo(join(layout.stage, "firebase-export-1"), "stranded");
  expect(recoveredName()).toBe("stranded");
});

test("damaged data stops the start", () => {
  save("cut short");
  truncateSync(join(layout.data, MESSAGES), 100);
  expect(() => recoverData(layout)).toThrow("is damaged, and nothing has been changed");
});
