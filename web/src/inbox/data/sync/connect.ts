import type { InboxAccess } from "@contract/user";
import { deleteApp, initializeApp } from "firebase/app";
import {
  connectAuthEmulator,
  initializeAuth,
  inMemoryPersistence,
  signInWithCustomToken,
} from "firebase/auth";
import { connectFirestoreEmulator, disableNetwork, enableNetwork, getFirestore } from "firebase/firestore";
import { fromEvent, Observable } from "rxjs";
import { readsFrom, type Database } from "./firestore";

/** Signs the browser's SDK in for as long as this is subscribed to. Nothing of it is written to disk. */
export function connect({ token, projectId, apiKey, emulators }: InboxAccess) {
  return new Observable<Database>((subscriber) => {
    // An app of its own, so that no sign-in sees the cache of the one before.
    const app = initializeApp({ projectId, apiKey }, crypto.randomUUID());
    const auth = initializeAuth(app, { persistence: inMemoryPersistence });
    const db = getFirestore(app);
    if (emulators) {
      connectAuthEmulator(auth, `http://${emulators.auth}`, { disableWarnings: true });
      const { hostname, port } = new URL(`http://${emulators.firestore}`);
      connectFirestoreEmulator(db, hostname, Number(port));
    }
    // Tells the server at once that the tab has gone.
    subscriber.add(fromEvent(window, "pagehide").subscribe(() => void disableNetwork(db)));
    subscriber.add(
      fromEvent<PageTransitionEvent>(window, "pageshow").subscribe(
        ({ persisted }) => persisted && void enableNetwork(db),
      ),
    );
    signInWithCustomToken(auth, token).then(
      () => subscriber.next(readsFrom(db)),
      (error: unknown) => subscriber.error(error),
    );
    return () => void deleteApp(app);
  });
}
