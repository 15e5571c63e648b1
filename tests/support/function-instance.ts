import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { emulatorEnvironment, localSettings } from "../../scripts/emulators/environment";
import { HOST } from "../../scripts/emulators/layout";
import { freePort } from "../../scripts/emulators/ports";
import { functionsFolder } from "../../scripts/project/folders";

/** Runs a built function under the Functions Framework, as production does, against a suite's emulators. */
export async function startInstance(
  layout,
  { folder = functionsFolder, target = "api", port, settings } = {},
) {
  port ??= await freePort();
  const child = spawn(process.execPath, [join(import.meta.dirname, "serve-function.js"), target, port], {
    cwd: folder,
    env: {
      ...emulatorEnvironment(layout),
      ...localSettings(layout),
      FIREBASE_CONFIG: JSON.stringify({ projectId: layout.projectId }),
      ...settings,
    },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  const exited = once(child, "exit");
  await Promise.race([once(child, "message"), exited]);
  if (child.exitCode !== null) throw new Error(`The function did not start:\n${log}`);

  return {
    port,
    pid: child.pid,
    origin: `http://${HOST}:${port}`,
    log: () => log,
    kill() {
      child.kill("SIGKILL");
      return exited;
    },
  };
}
