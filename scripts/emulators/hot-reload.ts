import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { context } from "esbuild";
import { execa } from "execa";
import { functionsBundle } from "../project/build";
import { packageRoot } from "../project/folders";
import type { SuiteLayout } from "./layout";
import { isListening } from "./ports";

/** Vite serves the site and passes the API on; the emulator reloads the functions when their bundle changes. */
export async function startHotReload(layout: SuiteLayout) {
  const functions = await context({
    ...functionsBundle,
    outdir: join(layout.stage, "functions", "lib"),
  });
  await functions.watch();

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
    site.kill();
    await functions.dispose();
  };
}
