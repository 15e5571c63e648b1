import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DELIVERY_SECRET } from "../../functions/src/config";
import { company } from "../../web/src/content/company";
import { buildIfStale } from "../build";
import { deployFaults } from "../deploy/checks";
import { stageDeployment } from "../deploy/stage";
import { Failure } from "../failure";
import { chosenSettings } from "../function-settings";
import { firebaseCli, stateFolder } from "../places";
import { run, runQuietly } from "../run";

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
  const faults = deployFaults(project, company, settings);
  if (faults.length > 0) {
    throw new Failure(`Not ready to deploy:\n\n${faults.map((fault) => `- ${fault}`).join("\n")}\n`);
  }
  console.log(`The checks pass for ${project}.`);
  if (check) return;

  await buildIfStale();
  stageDeployment(folder, settings);
  await storeSecret(project, settings[DELIVERY_SECRET] ?? "{}");
  await firebase(run, project, "deploy", "--only", "firestore,functions,hosting");
  console.log(`\nDeployed. Once the indexes are built, check it with: npm run smoke -- ${company.url}`);
}
