import { errorMessage } from "../../functions/src/for-scripts";
import { adminChecks } from "../smoke/admin-checks";
import { request } from "../smoke/check";
import { publicChecks } from "../smoke/public-checks";
import { Failure } from "../terminal/failure";

export interface SmokeOptions {
  email?: string;
  code?: string;
}

function readOrigin(typed: string) {
  const url = URL.parse(typed.trim());
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw new Failure(`"${typed}" is not a web address. Start it with https:// or http://.`);
}

function readCredentials(email: string) {
  // Not a flag, which would stay in the shell's history.
  const password = process.env.LINKLIGHT_PASSWORD;
  if (!password) throw new Failure("With --email, give the password in the variable LINKLIGHT_PASSWORD.");
  return { email, password };
}

export async function smoke(address: string, { email, code }: SmokeOptions) {
  const origin = readOrigin(address);
  const open = publicChecks(origin);
  const signedIn = email ? adminChecks(origin, { ...readCredentials(email), code }) : [];
  // A code lasts half a minute.
  const checks = code ? [...signedIn, ...open] : [...open, ...signedIn];
  await request(origin, { method: "HEAD" }).catch((error: Error) => {
    throw new Failure(`${origin} does not answer: ${errorMessage(error)}`);
  });

  let failed = 0;
  for (const { claim, remedy, verify } of checks) {
    try {
      await verify();
      console.log(`ok    ${claim}`);
    } catch (error) {
      failed++;
      console.log(`FAIL  ${claim}\n      ${errorMessage(error as Error)}\n      ${remedy}`);
    }
  }
  if (!email) console.log("\nTo check signing in and the inbox too, add --email and set LINKLIGHT_PASSWORD.");
  if (failed > 0) throw new Failure(`\n${failed} of ${checks.length} checks failed.`);
  console.log(`\nAll ${checks.length} checks passed.`);
}
