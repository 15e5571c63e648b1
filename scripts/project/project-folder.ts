import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { siteFolders } from "../../web/folders";
import { firebaseToolsFolder, packageRoot } from "./folders";
import { redirectsFor, type Redirect } from "./redirects";
import { siteFacts } from "./site-facts";

interface Hosting {
  redirects: Redirect[];
  rewrites: { source: string; function: { functionId: string; region: string } }[];
}

const COPIED = [
  "firestore.rules",
  "firestore.indexes.json",
  "functions/package.json",
  "functions/package-lock.json",
  "functions/lib",
];

/** firebase.json as it is deployed, pointing at the project folder's copy of the site. */
export function firebaseConfig() {
  const config = JSON.parse(readFileSync(join(packageRoot, "firebase.json"), "utf8")) as { hosting: Hosting };
  const redirects = redirectsFor(config.hosting.redirects, siteFacts());
  return { ...config, hosting: { ...config.hosting, public: "site", redirects } };
}

/** Fills a folder for the Firebase CLI to work in: a copy of the build, and `files` that hold its settings. */
export function fillProjectFolder(folder: string, files: Record<string, string>) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(join(siteFolders().build, "client"), join(folder, "site"), { recursive: true });
  for (const path of COPIED) cpSync(join(packageRoot, path), join(folder, path), { recursive: true });
  // The CLI loads the functions to list them. Kept outside functions/, the packages are not uploaded.
  symlinkSync(dirname(firebaseToolsFolder), join(folder, "node_modules"), "junction");
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text, { mode: 0o600 });
}
