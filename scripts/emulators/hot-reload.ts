import { watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { context } from "esbuild";
import { execa } from "execa";
import { readCompiled } from "../../web/compiler/output";
import { siteFolders } from "../../web/folders";
import { compileSite, dropEnvFileWarning, functionsBundle } from "../project/build";
import { packageRoot } from "../project/folders";
import type { SuiteLayout } from "./layout";
import { isListening } from "./ports";

/** A save is often several writes. */
const SETTLE_MS = 150;

/** Compiles the content, drafts too, after each save. A fault is printed, and the site stays as it was. */
async function watchContent(onPathsChange: () => Promise<void>) {
  const compile = () =>
    compileSite({ withDrafts: true }).catch(({ message }: Error) => console.error(`\n${message}`));
  const paths = () => readCompiled("facts").paths.join();
  async function recompile() {
    const before = paths();
    await compile();
    if (paths() !== before) await onPathsChange();
  }

  let compiling = compile();
  await compiling;
  let timer: NodeJS.Timeout | undefined;
  return watch(siteFolders().content, { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => void (compiling = compiling.then(recompile)), SETTLE_MS);
  });
}

async function serveSite({ origin, ports }: SuiteLayout) {
  const site = execa("react-router", ["dev", "--port", String(ports.hotReload), "--logLevel", "error"], {
    preferLocal: true,
    reject: false,
    cwd: join(packageRoot, "web"),
    env: { LINKLIGHT_API_ORIGIN: origin },
    stdio: ["ignore", "inherit", [dropEnvFileWarning, "inherit"]],
  });
  while (site.exitCode === null && !(await isListening(ports.hotReload))) await pause(200);
  return async () => {
    site.kill();
    await site;
    while (await isListening(ports.hotReload)) await pause(50);
  };
}

/** Vite serves the site and passes the API on; the emulator reloads the functions when their bundle changes. */
export async function startHotReload(layout: SuiteLayout) {
  const functions = await context({
    ...functionsBundle,
    outdir: join(layout.stage, "functions", "lib"),
  });
  await functions.watch();
  // React Router reads its routes as it starts. An open page reloads by itself once the server is back.
  const content = await watchContent(async () => {
    await stopSite();
    stopSite = await serveSite(layout);
  });
  let stopSite = await serveSite(layout);

  return async () => {
    content.close();
    await stopSite();
    await functions.dispose();
  };
}
