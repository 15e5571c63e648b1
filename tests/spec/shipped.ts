import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

const folder = join(import.meta.dirname, "../../web/content");

export function fingerprint() {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
  const hash = createHash("sha256");
  for (const file of files.sort()) hash.update(file).update(readFileSync(join(folder, file)));
  return hash.digest("hex");
}

export const SHIPPED = readFileSync(join(import.meta.dirname, "shipped.sha256"), "utf8").trim();

/** Whether the site is held to the pages that Linklight ships. An owner's own site is not. */
export const isShipped = Boolean(process.env.LINKLIGHT_HOLD_TO_SPEC) || fingerprint() === SHIPPED;

export const WHY_SKIPPED = "web/content has been edited, so the tests of the shipped pages are skipped.";
