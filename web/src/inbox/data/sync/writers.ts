import * as rx from "rxjs";
import { createStore } from "zustand";
import { WRITING_TTL } from "@contract/limits";
import { queries } from "@contract/queries";
import type { Database } from "./firestore";

interface Writer {
  messageId: string;
  userId: string;
}

/** Who is writing a reply to what. A sign runs out by this tab's own timer, so its clock may be wrong. */
export function createWriters(db: Database, since: Date) {
  const writers = createStore<Record<string, Writer | undefined>>(() => ({}));
  const following = db.listen(queries.writingAfter(since)).pipe(
    rx.mergeMap((snapshot) => snapshot.docChanges()),
    rx.groupBy(({ doc }) => doc.id),
    rx.mergeMap((signs) =>
      signs.pipe(
        rx.switchMap(({ type, doc }) =>
          rx.timer(WRITING_TTL).pipe(
            rx.map(() => undefined),
            rx.startWith(type === "removed" ? undefined : (doc.data() as Writer)),
          ),
        ),
        rx.tap((writer) => writers.setState({ [signs.key]: writer })),
      ),
    ),
  );
  return { writers, following };
}
