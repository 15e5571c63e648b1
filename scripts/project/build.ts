import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BuildOptions } from "esbuild";
import { runQuietly } from "../terminal/run";
import { functionsFolder, isCheckout, packageRoot } from "./folders";

const SOURCES = ["web", "functions/src"];
const GENERATED = /[\\/]web[\\/](build|\.react-router|node_modules)([\\/]|$)/;
const stamp = join(packageRoot, "web", "build", "sources.sha256");

/** Few files, for a quick cold start; what reads mail is apart. Packages are installed from the lockfile. */
export const functionsBundle = {
  entryPoints: [join(functionsFolder, "src", "index.ts")],
  outdir: join(functionsFolder, "lib"),
  splitting: true,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
} satisfies BuildOptions;

function fingerprintSources() {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(join(packageRoot, folder), { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => entry.isFile() && !GENERATED.test(entry.parentPath))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const hash = createHash("sha256");
  for (const file of [join(packageRoot, "package-lock.json"), ...files]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

async function build() {
  console.log("Building the site and the functions…");
  const fingerprint = fingerprintSources();
  const esbuild = await import("esbuild");
  rmSync(functionsBundle.outdir, { recursive: true, force: true });
  await esbuild.build(functionsBundle);
  await runQuietly("react-router", ["build"], { cwd: join(packageRoot, "web") });
  writeFileSync(stamp, fingerprint);
}

export async function buildIfStale() {
  if (!isCheckout) return;
  const isBuilt = existsSync(stamp) && existsSync(join(functionsBundle.outdir, "index.js"));
  if (!isBuilt || readFileSync(stamp, "utf8") !== fingerprintSources()) await build();
}
