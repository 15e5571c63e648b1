import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { execa } from "execa";
import { vi } from "vitest";
import manifest from "../../package.json";

/** Runs commands from `folder` in this process, one at a time, with the same result as `run`. */
function inThisProcess(folder) {
  // The commands read the working folder as they load.
  vi.resetModules();
  return async (args, env = {}) => {
    const [home, lines] = [process.cwd(), []];
    const log = vi.spyOn(console, "log").mockImplementation((line) => lines.push(`${line}\n`));
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    process.chdir(folder);
    try {
      const { program } = await import("../../scripts/commands/program");
      await program.parseAsync(args, { from: "user" });
      return { code: 0, output: lines.join("") };
    } catch (error) {
      const { Failure } = await import("../../scripts/terminal/failure");
      if (!(error instanceof Failure)) throw error;
      return { code: 1, output: `${lines.join("")}${error.message}\n` };
    } finally {
      process.chdir(home);
      log.mockRestore();
      vi.unstubAllEnvs();
    }
  };
}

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

    /** Saves the two seconds that `run` takes to start, where another test has run that command's executable. */
    call: inThisProcess(folder),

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

    async start(args) {
      // execa ends it along with this process, so an interrupted test leaves no emulator.
      const child = execa(executable, ["start", ...args], { cwd: folder, reject: false, buffer: false });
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
