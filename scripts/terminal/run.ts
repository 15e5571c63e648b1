import { execa, type Options } from "execa";
import { Failure } from "./failure";

type RunOptions = Pick<Options, "cwd" | "env"> & {
  stderr?: (line: unknown) => Generator<unknown, void, void>;
};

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
