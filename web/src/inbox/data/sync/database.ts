import type { InboxAccess } from "@contract/user";
import * as rx from "rxjs";
import type { Database } from "./firestore";

/**
 * A database that can be used at once. Firebase's code, which outweighs the rest of the inbox, loads and signs in
 * when `connecting` is subscribed to, and what was asked for meanwhile waits for that.
 */
export function createDatabase(access: InboxAccess) {
  const connected = new rx.ReplaySubject<Database>(1);
  const db: Database = {
    listen: (spec, atMost) => connected.pipe(rx.switchMap((ready) => ready.listen(spec, atMost))),
    listenToDocument: (path) => connected.pipe(rx.switchMap((ready) => ready.listenToDocument(path))),
    count: async (spec) => (await rx.firstValueFrom(connected)).count(spec),
  };
  const connecting = rx
    .defer(() => import("./connect"))
    .pipe(
      rx.switchMap(({ connect }) => connect(access)),
      rx.tap((ready) => connected.next(ready)),
    );
  return { db, connecting };
}
