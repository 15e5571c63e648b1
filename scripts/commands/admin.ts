import { getAuth } from "firebase-admin/auth";
import { emailSchema } from "../../functions/src/contract/text";
import {
  findAccount,
  grantAdmin,
  listAdmins,
  passwordLink,
  revokeAdmin,
} from "../../functions/src/for-scripts";
import { connect } from "../connection/connect";
import { Failure } from "../terminal/failure";

export interface AdminOptions {
  project?: string;
  create?: boolean;
}

function readAddress(typed: string) {
  const address = emailSchema.safeParse(typed);
  if (!address.success) throw new Failure(`"${typed}" is not an e-mail address.`);
  return address.data.toLowerCase();
}

export async function grant(typed: string, { project, create }: AdminOptions) {
  const email = readAddress(typed);
  const { siteUrl } = await connect(project);
  const existing = await findAccount(email);
  if (!existing && !create) throw new Failure(`There is no account for ${email}. Add --create to make one.`);
  if (existing?.customClaims?.admin === true) return console.log(`${email} is an admin already.`);

  await grantAdmin(existing ?? (await getAuth().createUser({ email })));
  console.log(`${email} is now an admin.`);
  if (!existing)
    console.log(`Send them this link to set a password:\n\n  ${await passwordLink(email, siteUrl)}\n`);
}

export async function revoke(typed: string, { project }: AdminOptions) {
  const email = readAddress(typed);
  await connect(project);
  const account = await findAccount(email);
  if (!account) throw new Failure(`There is no account for ${email}.`);

  // Done even for a non-admin, so that a run that was cut short can be finished by another.
  await revokeAdmin(account);
  const standing = account.customClaims?.admin ? "is no longer" : "was not";
  console.log(`${email} ${standing} an admin, and is signed out everywhere.`);
}

export async function list({ project }: AdminOptions) {
  await connect(project);
  const admins = await listAdmins();
  console.log(admins.map(({ email }) => email).join("\n") || "There are no admins.");
}
