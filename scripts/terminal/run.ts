import { execa, type Options } from "execa";
import { Failure } from "./failure";

type RunOptions = Pick<Options, "cwd" | "env">;

const COMMON = { preferLocal: true, localDir: import.meta.dirname, reject: false } as const;

/** Runs a program, showing its output only if it fails. A package's executable goes by its name. */
export async function runQuietly(command: string, args: string[], options: RunOptions = {}) {
  const { failed, all, shortMessage } = await execa(command, args, {
    ...COMMON,
    ...options,
    stdin: "ignore",
    all: true,
  });
  if (failed) throw new Failure(`${all}\n\n${shortMessage}`);
  return all;
}

/** Runs a program on this terminal. */
export async function run(command: string, args: string[], options: RunOptions = {}) {
  const { failed, shortMessage } = await execa(command, args, { ...COMMON, ...options, stdio: "inherit" });
  if (failed) throw new Failure(shortMessage);
}

/** Runs a program that cannot ask questions, and returns what it wrote, even if it fails. */
export async function runForOutput(
  command: string,
  args: string[],
  { isShown, ...options }: RunOptions & { isShown: boolean },
) {
  const output = isShown ? (["pipe", "inherit"] as const) : "pipe";
  const { failed, stdout, all } = await execa(command, args, {
    ...COMMON,
    ...options,
    stdin: "ignore",
    stdout: output,
    stderr: output,
    all: true,
  });
  return { failed, stdout, all };
}
