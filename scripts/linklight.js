#!/usr/bin/env node
// Plain JavaScript with no dependencies, because it runs before they are installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const lockfile = join(root, "package-lock.json");
const stamp = join(root, "node_modules", ".linklight-installed");

// An installed package has no lockfile: npm has already fetched what it needs.
if (existsSync(lockfile)) {
  const wanted = createHash("sha256").update(readFileSync(lockfile)).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    // Not on stdout, which may be a file: `npm run openapi > docs/openapi.json`.
    console.error("Installing dependencies…");
    // Nothing here needs an install script, and that of re2, which the Firebase CLI can use, compiles for minutes.
    // The other flags undo what an outer npm command, such as `npm pack --dry-run`, passes down.
    const flags = "--ignore-scripts --include=dev --dry-run=false --global=false";
    const { status } = spawnSync(`npm install --no-save --loglevel=error ${flags}`, {
      cwd: root,
      shell: true,
      stdio: ["ignore", "ignore", "inherit"],
    });
    if (status !== 0) process.exit(1);
    writeFileSync(stamp, wanted);
  }
}

const { register } = await import("tsx/esm/api");
register();
await import("./cli.js");
