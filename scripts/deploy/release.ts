import { commandLine } from "../project/command-line";
import { Failure } from "../terminal/failure";
import { runBackfill } from "./backfill";
import { checkDatabase } from "./database";
import type { Firebase } from "./firebase-cli";
import { checkOtherFunctions, deployFunctions, functionNames, isOurs, listFunctions } from "./functions";
import { prepareSite, showsBuild } from "./hosting-site";
import { waitForIndexes } from "./indexes";
import { pruneSecret, storeSecret } from "./secret";

interface Release {
  /** As stageDeployment filled it. */
  folder: string;
  companyUrl: string;
  secret: string;
  backfillKey: string;
}

const announce = (step: string) => console.log(`\n${step}…`);

/** Each step needs the one before: functions query the indexes, and pages query what the backfill stores. */
async function deployInOrder(firebase: Firebase, { folder, companyUrl, secret, backfillKey }: Release) {
  announce("Preparing the project");
  const names = await functionNames(folder);
  await checkDatabase(firebase);
  const siteUrl = await prepareSite(firebase, companyUrl);
  await storeSecret(firebase, folder, secret);
  await checkOtherFunctions(firebase, names);

  announce("Deploying the rules and indexes");
  // Never with --force, which deletes the indexes that an open tab of the last release still uses.
  await firebase.show("deploy", "--only", "firestore");
  await waitForIndexes(firebase, folder);

  announce("Deploying the functions");
  await deployFunctions(firebase, names);
  const live = await listFunctions(firebase);

  announce("Upgrading the stored messages");
  const backfillUrl = live.find((each) => each.id === "backfill" && isOurs(each))?.uri;
  if (!backfillUrl) throw new Failure("Firebase lists no address for the backfill function.");
  await runBackfill(backfillUrl, backfillKey);

  announce("Deploying the site");
  await firebase.show("deploy", "--only", "hosting");
  return { siteUrl, live, leftOver: live.filter((each) => isOurs(each) && !names.includes(each.id)) };
}

export async function release(firebase: Firebase, staged: Release) {
  const { siteUrl, live, leftOver } = await deployInOrder(firebase, staged).catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(
      `\n${error.message}\n\nHosting still serves what it did before. ` +
        "Run the same command again, and it carries on from here.",
    );
  });

  // The release is live, so nothing below fails the command.
  await pruneSecret(firebase, live).catch(({ message }: Error) =>
    console.log(`Old versions of the secret are left for the next deploy. ${message}`),
  );
  for (const { id, region } of leftOver) {
    console.log(
      `This release has no function ${id}. Remove it with: ` +
        `npx firebase functions:delete ${id} --region ${region} --project ${firebase.project}`,
    );
  }
  const isConnected = await showsBuild(staged.companyUrl, staged.folder);
  if (!isConnected) {
    console.log(
      `\n${staged.companyUrl} does not show this build yet, and links in mails lead there. ` +
        `If it is your own domain, connect it to ${siteUrl} under Hosting in the Firebase console.`,
    );
  }
  console.log(
    `\nDeployed. Check it with: ${commandLine("smoke", isConnected ? staged.companyUrl : siteUrl)}`,
  );
}
