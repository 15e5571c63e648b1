import { getAuth } from "firebase-admin/auth";

export const LOCAL_ADMIN = { email: "admin@linklight.example", password: "linklight-demo" };

export async function createLocalAdmin() {
  if (!process.env.FIREBASE_AUTH_EMULATOR_HOST) throw new Error("The local admin is for the emulators only");
  const { uid } = await getAuth().createUser({ ...LOCAL_ADMIN, displayName: "Sample Admin" });
  await getAuth().setCustomUserClaims(uid, { admin: true });
  return uid;
}
