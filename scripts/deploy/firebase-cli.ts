import { stripVTControlCharacters as withoutColours } from "node:util";
import { firebaseCli } from "../project/folders";
import { Failure } from "../terminal/failure";
import { runForOutput } from "../terminal/run";
import { remediesFor } from "./remedies";

export type RunCli = (args: string[], isShown: boolean) => ReturnType<typeof runForOutput>;

export function cliIn(folder: string): RunCli {
  // The CLI allows the functions ten seconds to load, which a busy machine overruns.
  const env = { FUNCTIONS_DISCOVERY_TIMEOUT: process.env.FUNCTIONS_DISCOVERY_TIMEOUT ?? "60" };
  return (args, isShown) =>
    runForOutput(process.execPath, [firebaseCli, ...args], { cwd: folder, env, isShown });
}

/** The Firebase CLI for one project. A command that fails throws what to do about it. */
export function firebaseFor(project: string, runCli: RunCli) {
  async function call(args: string[], isShown: boolean) {
    // Each question then takes its default, which for deleting an index is no.
    const { failed, stdout, all } = await runCli(
      [...args, "--project", project, "--non-interactive"],
      isShown,
    );
    if (!failed) return withoutColours(stdout);
    const output = withoutColours(all).trim();
    const summary = `firebase ${args.join(" ")} failed${isShown ? "." : `:\n${output}`}`;
    throw new Failure([summary, ...remediesFor(output, project)].join("\n\n"));
  }

  return {
    project,
    show: (...args: string[]) => call(args, true),
    text: (...args: string[]) => call(args, false),
    json: async <Result>(...args: string[]) =>
      (JSON.parse(await call([...args, "--json"], false)) as { result: Result }).result,
  };
}

export type Firebase = ReturnType<typeof firebaseFor>;
