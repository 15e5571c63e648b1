import { initializeApp } from "firebase-admin/app";
import { getAuth } from "firebase-admin/auth";
import { getFirestore } from "firebase-admin/firestore";
import { HOST } from "../../scripts/emulators/layout";
import { sampleOf } from "../../scripts/sample/messages";
import { inFormat1 } from "../release-1/release-1";

const WRITTEN_AT_ONCE = 500;

/** Gives another checkout's emulators the same admin and the same samples, in format 1, which any opens. */
export async function mirrorInbox({ projectId, ports }, admin, count) {
  const { id: uid, email, password, name } = admin;
  // The Admin SDK finds its emulators only through the environment.
  const own = { ...process.env };
  process.env.FIREBASE_AUTH_EMULATOR_HOST = `${HOST}:${ports.auth}`;
  process.env.FIRESTORE_EMULATOR_HOST = `${HOST}:${ports.firestore}`;
  const app = initializeApp({ projectId }, "other");
  const db = getFirestore(app);
  await getAuth(app).createUser({ uid, email, password, displayName: name });
  await getAuth(app).setCustomUserClaims(uid, { admin: true });
  Object.assign(process.env, own);

  for (let first = 0; first < count; first += WRITTEN_AT_ONCE) {
    const batch = db.batch();
    for (let index = first; index < Math.min(first + WRITTEN_AT_ONCE, count); index++) {
      const { message } = sampleOf(index, [admin]);
      batch.create(db.doc(`messages/${message.id}`), inFormat1(message));
    }
    await batch.commit();
  }
}
