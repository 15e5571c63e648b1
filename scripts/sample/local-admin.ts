import { getAuth } from "firebase-admin/auth";
import { hashPassword } from "../../functions/src/for-scripts";

export const LOCAL_ADMIN = { email: "admin@linklight.example", password: "linklight-demo" };

/** Has no password, and only owns some of the samples. */
export const SAMPLE_COLLEAGUE = { email: "colleague@linklight.example" };

export async function createLocalAdmin(account: { email: string; password?: string }, name: string) {
  if (!process.env.FIREBASE_AUTH_EMULATOR_HOST) throw new Error("The local admin is for the emulators only");
  const password = account.password && hashPassword(account.password);
  const { uid } = await getAuth().createUser({ ...account, password, displayName: name });
  await getAuth().setCustomUserClaims(uid, { admin: true });
  return { id: uid, name };
}
