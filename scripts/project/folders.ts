import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const packageRoot = join(import.meta.dirname, "..", "..");

/** False when installed from a tarball or git URL, which ships the build without the tools to remake it. */
export const isCheckout = existsSync(join(packageRoot, "package-lock.json"));

export const functionsFolder = join(packageRoot, "functions");

/** Data, logs and caches stay in the folder the command is run from. */
export const stateFolder = join(process.cwd(), ".linklight");
export const cacheFolder = join(stateFolder, "cache");

export const firebaseToolsFolder = dirname(
  createRequire(import.meta.url).resolve("firebase-tools/package.json"),
);
export const firebaseCli = join(firebaseToolsFolder, "lib", "bin", "firebase.js");

/** A command as it is typed here: an installed package has no npm scripts. */
export function commandLine(name: string, rest?: string) {
  if (!isCheckout) return ["npx linklight", name, rest].filter(Boolean).join(" ");
  const script = name === "start" ? "npm start" : `npm run ${name}`;
  return rest ? `${script} -- ${rest}` : script;
}
