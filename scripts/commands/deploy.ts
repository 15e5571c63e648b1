import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DELIVERY_SECRET } from "../../functions/src/for-scripts";
import { company } from "../../web/src/content/company";
import { deployProblems } from "../deploy/checks";
import { stageDeployment } from "../deploy/stage";
import { buildIfStale } from "../project/build";
import { firebaseCli, stateFolder } from "../project/folders";
import { chosenSettings } from "../project/function-settings";
import { Failure } from "../terminal/failure";
import { run, runQuietly } from "../terminal/run";

export interface DeployOptions {
  project: string;
  check?: boolean;
}

const folder = join(stateFolder, "deploy");

const firebase = (runner: typeof run | typeof runQuietly, project: string, ...args: string[]) =>
  runner(process.execPath, [firebaseCli, ...args, "--project", project], { cwd: folder });

/** Every version of a secret is billed, so an unchanged one is left alone. */
async function storeSecret(project: string, secret: string) {
  const stored = await firebase(runQuietly, project, "functions:secrets:access", DELIVERY_SECRET).catch(
    () => "",
  );
  if (stored?.split("\n").includes(secret)) return;
  // Through a file, because a command's arguments are there for anyone on the machine to see.
  const file = join(folder, "secret");
  writeFileSync(file, secret, { mode: 0o600 });
  try {
    await firebase(
      run,
      project,
      "functions:secrets:set",
      DELIVERY_SECRET,
      "--data-file",
      file,
      "--non-interactive",
    );
  } finally {
    rmSync(file);
  }
}

export async function deploy({ project, check }: DeployOptions) {
  const settings = chosenSettings();
  const problems = deployProblems(project, company, settings);
  if (problems.length > 0) {
    throw new Failure(`Not ready to deploy:\n\n${problems.map((problem) => `- ${problem}`).join("\n")}\n`);
  }
  console.log(`The checks pass for ${project}.`);
  if (check) return;

  await buildIfStale();
  stageDeployment(folder, settings);
  await storeSecret(project, settings[DELIVERY_SECRET] ?? "{}");
  await firebase(run, project, "deploy", "--only", "firestore,functions,hosting");
  console.log(`\nDeployed. Once the indexes are built, check it with: npm run smoke -- ${company.url}`);
}
