import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { Failure } from "./failure";

/** Runs a program, showing its output only if it fails. */
export async function runQuietly(command: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => (output += text));
  }
  await once(child, "close");
  if (child.exitCode !== 0) throw new Failure(`${output}\n${[command, ...args].join(" ")} failed.`);
  return output;
}

/** Runs a program on this terminal. */
export async function run(command: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(command, args, { ...options, stdio: "inherit" });
  await once(child, "close");
  if (child.exitCode !== 0) throw new Failure(`${[command, ...args].join(" ")} failed.`);
}
