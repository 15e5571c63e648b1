import { randomUUID } from "node:crypto";
import { getAuth } from "firebase-admin/auth";
import { TOTP } from "otpauth";
import { hashPassword } from "../../functions/src/users/passwords";
import { LOCAL_PASSWORD_KEY } from "../../scripts/emulators/environment";

export async function createAccount(name = "Sample User", claims = {}) {
  const credentials = { email: `${randomUUID().slice(0, 8)}@linklight.example`, password: "sample-password" };
  const password = hashPassword(credentials.password, LOCAL_PASSWORD_KEY);
  const { uid } = await getAuth().createUser({ ...credentials, password, displayName: name });
  await getAuth().setCustomUserClaims(uid, claims);
  return { id: uid, name, ...credentials };
}

export const createAdmin = (name = "Sample Admin") => createAccount(name, { admin: true });

export const createMember = (name = "Sample Member") => createAccount(name, { member: true });

/** What an authenticator app shows, now or so many half minutes on. */
export const codeFor = (secret, steps = 0) =>
  new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });

export async function deleteAccounts() {
  const { users } = await getAuth().listUsers();
  await Promise.all(users.map(({ uid }) => getAuth().deleteUser(uid)));
}
