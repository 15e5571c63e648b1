import { getAuth, type FirebaseAuthError, type UserRecord } from "firebase-admin/auth";
import type { User } from "../contract/user";

// A Firebase token can set its account's password and address, or delete it, and it outlives a logout. So an inbox
// listens as the user's reader: an empty account with no role of its own. firestore.rules knows this prefix too.
const PREFIX = "reader-";

export const isReader = ({ uid }: UserRecord) => uid.startsWith(PREFIX);

/** Signing in would create it too, but perhaps not in a project that has switched sign-up off. */
async function ensureReader(uid: string) {
  if ((await getAuth().getUsers([{ uid }])).users.length > 0) return;
  await getAuth()
    .createUser({ uid })
    .catch((error: FirebaseAuthError) => {
      if (error.code !== "auth/uid-already-exists") throw error;
    });
}

/** Good for reading Firestore while this sign-in lasts, and for nothing else. */
export async function createReaderToken({ id, role }: User, signInId: string) {
  const uid = PREFIX + id;
  const [token] = await Promise.all([
    getAuth().createCustomToken(uid, { [role]: true, signInId }),
    ensureReader(uid),
  ]);
  return token;
}

export const deleteReader = (userId: string) => getAuth().deleteUsers([PREFIX + userId]);
