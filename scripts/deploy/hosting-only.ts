import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PUBLISHED_FILE, RELEASE } from "../../functions/src/contract/settings";
import { siteFolders } from "../../web/folders";
import { commandLine } from "../project/command-line";
import { firebaseConfig } from "../project/project-folder";
import { ask } from "../smoke/check";
import { Failure } from "../terminal/failure";
import type { Firebase } from "./firebase-cli";

/** Fills a folder that holds the pages and nothing else: no functions, no rules, no settings. */
export function stageHosting(folder: string) {
  const { hosting } = firebaseConfig();
  // The CLI turns a function's rewrite into this, but only if its credential may list the functions.
  const rewrites = hosting.rewrites.map(({ source, function: { functionId, region } }) => ({
    source,
    run: { serviceId: functionId, region },
  }));
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(siteFolders().build, "client"), join(folder, "site"), { recursive: true });
  writeFileSync(
    join(folder, "firebase.json"),
    JSON.stringify({ hosting: { ...hosting, rewrites } }, null, 2),
  );
}

/** New pages over old functions would call routes that are not there. */
async function assertSameRelease(companyUrl: string) {
  const response = await ask(companyUrl + PUBLISHED_FILE, { redirect: "follow" }).catch(() => undefined);
  const live = (await response?.json().catch(() => undefined)) as { release?: string } | undefined;
  if (live?.release === RELEASE) return;
  throw new Failure(
    `${companyUrl} does not answer as a site of this version, so the pages cannot be published alone. ` +
      `After an upgrade, or a change of the company's url, run the whole of ${commandLine("deploy")} once.`,
  );
}

export async function publishPages(firebase: Firebase, companyUrl: string) {
  await assertSameRelease(companyUrl);
  await firebase.show("deploy", "--only", "hosting");
  console.log(`\nPublished at ${companyUrl}`);
}
