import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { listFiles } from "../../web/folders";
import { Failure } from "../terminal/failure";
import { HOST, type SuiteLayout } from "./layout";

const CHECKSUMS = "checksums.json";

/** All that can be asked of a save by version 0.1.0, which wrote no checksums. */
const ESSENTIALS = [
  "firebase-export-metadata.json",
  "auth_export/accounts.json",
  "auth_export/config.json",
  "firestore_export/firestore_export.overall_export_metadata",
  "firestore_export/all_namespaces/all_kinds/all_namespaces_all_kinds.export_metadata",
  "firestore_export/all_namespaces/all_kinds/output-0",
];

type Folders = Pick<SuiteLayout, "folder" | "data" | "stage">;

const savePaths = ({ folder, data }: Folders) => ({
  next: `${data}.next`,
  previous: `${data}.previous`,
  /** Outlives the data, so that its loss is not taken for a first start. */
  marker: join(folder, "has-been-saved"),
});

const checksum = (file: string) => hash("sha256", readFileSync(file));

function isWhole(folder: string) {
  try {
    if (existsSync(join(folder, CHECKSUMS))) {
      const sums = JSON.parse(readFileSync(join(folder, CHECKSUMS), "utf8")) as Record<string, string>;
      return Object.entries(sums).every(([name, sum]) => checksum(join(folder, name)) === sum);
    }
    for (const name of ESSENTIALS) {
      const text = readFileSync(join(folder, name), "utf8");
      if (name.endsWith(".json")) JSON.parse(text);
    }
    return true;
  } catch {
    return false;
  }
}

/** Makes a finished export the saved data. Wherever this is cut short, a whole save is left for `recoverData`. */
export function adoptExport(layout: Folders) {
  const { next, previous, marker } = savePaths(layout);
  const sums = listFiles(next).map((file) => [relative(next, file).replaceAll(sep, "/"), checksum(file)]);
  writeFileSync(join(next, CHECKSUMS), JSON.stringify(Object.fromEntries(sums)));

  rmSync(previous, { recursive: true, force: true });
  if (existsSync(layout.data)) renameSync(layout.data, previous);
  renameSync(next, layout.data);
  writeFileSync(marker, "");
  rmSync(previous, { recursive: true, force: true });
}

/** The CLI removes what is there before it moves its export in, so it is never pointed at the saved data. */
export async function saveData(layout: SuiteLayout) {
  const response = await fetch(`http://${HOST}:${layout.ports.hub}/_admin/export`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ path: savePaths(layout).next, initiatedBy: "linklight" }),
  });
  if (!response.ok) throw new Failure(`The emulators did not save the data: ${await response.text()}`);
  adoptExport(layout);
}

/** Puts a whole save in place, if there should be one. Returns whether there is. */
export function recoverData(layout: Folders) {
  const { data, stage } = layout;
  if (isWhole(data)) return true;

  const { next, previous, marker } = savePaths(layout);
  // Where version 0.1.0 left its newest data when it was killed during a save.
  const stranded = (existsSync(stage) ? readdirSync(stage) : []).filter((name) =>
    name.startsWith("firebase-export-"),
  );
  const spare = [next, previous, ...stranded.map((name) => join(stage, name))].find(isWhole);
  if (spare) {
    if (existsSync(data)) renameSync(data, `${data}.damaged-${Date.now()}`);
    renameSync(spare, data);
    console.log("The last save was cut short. Its data has been recovered.");
    return true;
  }
  if (!existsSync(data) && !existsSync(marker)) return false;
  throw new Failure(
    `The saved data in ${data} is ${existsSync(data) ? "damaged" : "missing"}, and nothing has been changed. Put a ` +
      `copy of it back. Or move ${layout.folder} away to begin again, and then restore a backup.`,
  );
}
