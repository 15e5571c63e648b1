import type { Timestamp } from "firebase/firestore";
import { interval, startWith, switchMap, tap } from "rxjs";
import { HOUR, MINUTE } from "@contract/limits";
import type { QuerySpec } from "@contract/queries";
import type { Database } from "./firestore";
import { isFromServer } from "./snapshots";

/** A write can land a little after the time that it is stamped with. */
const OVERLAP = MINUTE;

/**
 * Listens for documents whose `field` is later than `since`. Each hour it starts again from the latest that it has
 * seen, since a listener holds all that it has ever matched, and reads it all again after a long break.
 */
export function followSince(db: Database, queryFor: (since: Date) => QuerySpec, field: string, since: Date) {
  let from = since.getTime();
  return interval(HOUR).pipe(
    startWith(0),
    switchMap(() => db.listen(queryFor(new Date(from)))),
    tap((snapshot) => {
      if (!isFromServer(snapshot)) return;
      // The query is in the order of that field.
      const latest = snapshot.docs.at(-1)?.get(field) as Timestamp | undefined;
      from = Math.max(from, (latest?.toMillis() ?? 0) - OVERLAP);
    }),
  );
}
