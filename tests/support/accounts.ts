import { randomUUID } from "node:crypto";
import { getAuth } from "firebase-admin/auth";

export async function createAccount(name = "Sample User", claims = {}) {
  const credentials = { email: `${randomUUID().slice(0, 8)}@linklight.example`, password: "sample-password" };
  const { uid } = await getAuth().createUser({ ...credentials, displayName: name });
  await getAuth().setCustomUserClaims(uid, claims);
  return { id: uid, name, ...credentials };
}

export const createAdmin = (name = "Sample Admin") => createAccount(name, { admin: true });

export async function deleteAccounts() {
  const { users } = await getAuth().listUsers();
  await Promise.all(users.map(({ uid }) => getAuth().deleteUser(uid)));
}
