import { getAuth } from "firebase-admin/auth";
import { knownEmailSchema } from "../../functions/src/contract/address";
import {
  endLapsedSignIns,
  findAccount,
  grantAdmin,
  listAdmins,
  passwordLink,
  revokeAdmin,
  stopNotifying,
} from "../../functions/src/for-scripts";
import { connect } from "../connection/connect";
import { Failure } from "../terminal/failure";

export interface AdminOptions {
  project?: string;
  create?: boolean;
}

function readAddress(typed: string) {
  const address = knownEmailSchema.safeParse(typed);
  if (!address.success) throw new Failure(`"${typed}" is not an e-mail address.`);
  return address.data.toLowerCase();
}

export async function grant(typed: string, { project, create }: AdminOptions) {
  const email = readAddress(typed);
  const { siteUrl } = await connect(project);
  const existing = await findAccount(email);
  if (!existing && !create) throw new Failure(`There is no account for ${email}. Add --create to make one.`);
  if (existing?.disabled) {
    throw new Failure(`${email} is disabled and cannot sign in. Enable it in the Firebase console first.`);
  }
  if (existing?.customClaims?.admin === true) return console.log(`${email} is an admin already.`);

  await grantAdmin(existing ?? (await getAuth().createUser({ email })));
  console.log(`${email} is now an admin.`);
  if (!existing)
    console.log(
      `Send them this link to set a password. It works for an hour:\n\n  ${await passwordLink(email, siteUrl)}\n`,
    );
}

export async function revoke(typed: string, { project }: AdminOptions) {
  const email = readAddress(typed);
  await connect(project);
  const account = await findAccount(email);

  // Done even for a non-admin, so that a run that was cut short can be finished by another.
  if (account) await revokeAdmin(account);
  // A deleted account can no longer be found by its address, but its sign-ins can be by their want of one.
  await endLapsedSignIns();
  const stillNotified = await stopNotifying(email);
  if (!account && !stillNotified) {
    throw new Failure(`There is no account for ${email}. If it was deleted, its sign-ins have now ended.`);
  }

  const standing = account?.customClaims?.admin
    ? "is no longer an admin"
    : account
      ? "was not an admin"
      : "has no account";
  console.log(`${email} ${standing}, and is signed out everywhere.`);
  if (stillNotified) {
    console.log(
      `Took them off "Who is notified". Notices now go to ${stillNotified.join(", ") || "every admin"}.`,
    );
  }
}

export async function list({ project }: AdminOptions) {
  await connect(project);
  const admins = await listAdmins();
  console.log(admins.map(({ email }) => email).join("\n") || "There are no admins.");
}
