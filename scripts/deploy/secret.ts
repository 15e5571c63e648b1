import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DELIVERY_SECRET } from "../../functions/src/for-scripts";
import type { Firebase } from "./firebase-cli";
import type { LiveFunction } from "./functions";

interface Version {
  versionId: string;
  state: string;
}

/** Every version of a secret is billed, so an unchanged one is left alone. */
export async function storeSecret(firebase: Firebase, folder: string, secret: string) {
  const stored = await firebase.text("functions:secrets:access", DELIVERY_SECRET).catch(() => "");
  if (`\n${stored}\n`.includes(`\n${secret}\n`)) return;
  // Through a file, because a command's arguments are there for anyone on the machine to see.
  const file = join(folder, "secret");
  writeFileSync(file, secret, { mode: 0o600 });
  try {
    await firebase.text("functions:secrets:set", DELIVERY_SECRET, "--data-file", file);
  } finally {
    rmSync(file);
  }
  console.log(`Stored ${DELIVERY_SECRET}.`);
}

/** Not the CLI's own prune, which takes the unused versions of every secret in the project. */
export async function pruneSecret(firebase: Firebase, live: LiveFunction[]) {
  const { secrets } = await firebase.json<{ secrets: Version[] }>("functions:secrets:get", DELIVERY_SECRET);
  const newest = Math.max(...secrets.map(({ versionId }) => Number(versionId)));
  const inUse = live
    .flatMap(({ secretEnvironmentVariables = [] }) => secretEnvironmentVariables)
    .flatMap(({ secret, version }) => (secret === DELIVERY_SECRET ? version : []));

  for (const { versionId, state } of secrets) {
    if (state === "DESTROYED" || Number(versionId) === newest || inUse.includes(versionId)) continue;
    // Without --force it refuses while a function uses any version at all.
    await firebase.text("functions:secrets:destroy", `${DELIVERY_SECRET}@${versionId}`, "--force");
    console.log(`Destroyed the unused version ${versionId} of ${DELIVERY_SECRET}.`);
  }
}
