import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import manifest from "../../package.json";

/**
 * Unpacks `npm pack`'s tarball into an empty folder, beside the dependencies that it declares and no others.
 * They are linked, because fetching them again takes minutes.
 */
export function installPackage() {
  const folder = mkdtempSync(join(tmpdir(), "linklight-installed-"));
  const home = join(folder, "node_modules", manifest.name);
  mkdirSync(home, { recursive: true });
  execFileSync("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder]);
  const tarball = join(folder, `${manifest.name}-${manifest.version}.tgz`);
  execFileSync("tar", ["-xzf", tarball, "-C", home, "--strip-components=1"]);
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(folder, "node_modules", name)), { recursive: true });
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  }

  const executable = join(home, manifest.bin.linklight);
  return {
    folder,

    /** Resolves to the exit code and all that was printed. */
    run: (args, env) =>
      new Promise((done) =>
        execFile(
          executable,
          args,
          { cwd: folder, env: { ...process.env, ...env } },
          (error, stdout, stderr) => done({ code: error?.code ?? 0, output: stdout + stderr }),
        ),
      ),

    spawn: (args) => spawn(executable, args, { cwd: folder }),

    async start(args) {
      const child = spawn(executable, ["start", ...args], { cwd: folder });
      const exited = once(child, "close");
      let output = "";
      await new Promise((ready, fail) => {
        for (const stream of [child.stdout, child.stderr]) {
          stream.on("data", (text) => (output += text).includes("Ready.") && ready());
        }
        exited.then(() => fail(new Error(`linklight start ended:\n${output}`)));
      });
      return {
        pid: child.pid,
        exited,
        output: () => output,
        async pressCtrlC() {
          child.kill("SIGINT");
          return (await exited)[0];
        },
      };
    },
  };
}
