import { watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { context } from "esbuild";
import { execa } from "execa";
import { siteFolders } from "../../web/folders";
import { compileSite, functionsBundle } from "../project/build";
import { packageRoot } from "../project/folders";
import type { SuiteLayout } from "./layout";
import { isListening } from "./ports";

/** A save is often several writes. */
const SETTLE_MS = 150;

/** Compiles the content, drafts too, after each save. A fault is printed, and the site stays as it was. */
async function watchContent() {
  const compile = () =>
    compileSite({ withDrafts: true }).catch(({ message }: Error) => console.error(`\n${message}`));
  let compiling = compile();
  await compiling;
  let timer: NodeJS.Timeout | undefined;
  return watch(siteFolders().content, { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => (compiling = compiling.then(compile)), SETTLE_MS);
  });
}

/** Vite serves the site and passes the API on; the emulator reloads the functions when their bundle changes. */
export async function startHotReload(layout: SuiteLayout) {
  const functions = await context({
    ...functionsBundle,
    outdir: join(layout.stage, "functions", "lib"),
  });
  await functions.watch();
  const content = await watchContent();

  const port = String(layout.ports.hotReload);
  const site = execa("react-router", ["dev", "--port", port, "--logLevel", "error"], {
    preferLocal: true,
    reject: false,
    cwd: join(packageRoot, "web"),
    env: { LINKLIGHT_API_ORIGIN: layout.origin },
    stdio: ["ignore", "inherit", "inherit"],
  });
  while (site.exitCode === null && !(await isListening(layout.ports.hotReload))) await pause(200);

  return async () => {
    content.close();
    site.kill();
    await functions.dispose();
  };
}
