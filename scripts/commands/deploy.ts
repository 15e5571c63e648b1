import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { BACKFILL_KEY, DELIVERY_SECRET } from "../../functions/src/for-scripts";
import { company } from "../../web/src/content/company";
import { deployProblems } from "../deploy/checks";
import { cliIn, firebaseFor } from "../deploy/firebase-cli";
import { release } from "../deploy/release";
import { stageDeployment } from "../deploy/stage";
import { buildIfStale } from "../project/build";
import { stateFolder } from "../project/folders";
import { chosenSettings } from "../project/function-settings";
import { Failure } from "../terminal/failure";

export interface DeployOptions {
  project: string;
  check?: boolean;
}

const folder = join(stateFolder, "deploy");

export async function deploy({ project, check }: DeployOptions) {
  const settings = chosenSettings();
  const problems = deployProblems(project, company, settings);
  if (problems.length > 0) {
    throw new Failure(`Not ready to deploy:\n\n${problems.map((problem) => `- ${problem}`).join("\n")}\n`);
  }
  console.log(`The checks pass for ${project}.`);
  if (check) return;

  await buildIfStale();
  // Stands in for a credential that `firebase login` does not give. The next deploy replaces it.
  const backfillKey = randomBytes(32).toString("base64url");
  stageDeployment(folder, { ...settings, [BACKFILL_KEY]: backfillKey });
  await release(firebaseFor(project, cliIn(folder)), {
    folder,
    companyUrl: company.url,
    secret: settings[DELIVERY_SECRET] ?? "{}",
    backfillKey,
  });
}
