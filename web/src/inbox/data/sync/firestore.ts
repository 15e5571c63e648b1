import type { QuerySpec } from "@contract/queries";
import {
  collection,
  doc,
  getCountFromServer,
  limit,
  orderBy,
  query,
  where,
  type Firestore,
  type QuerySnapshot,
} from "firebase/firestore";
import { doc as fromDocument, fromRef } from "rxfire/firestore";
import type { Observable } from "rxjs";

function toQuery(db: Firestore, spec: QuerySpec, atMost?: number) {
  return query(
    collection(db, spec.collection),
    ...spec.where.map((filter) => where(...filter)),
    ...(spec.orderBy ? [orderBy(...spec.orderBy)] : []),
    ...(atMost ? [limit(atMost)] : []),
  );
}

/** All that the inbox does with Firestore. */
export const readsFrom = (db: Firestore) => ({
  /** Also emits when only `metadata.fromCache` changes: a cached result may be empty for no better reason. */
  listen: (spec: QuerySpec, atMost?: number): Observable<QuerySnapshot> =>
    fromRef(toQuery(db, spec, atMost), { includeMetadataChanges: true }),
  listenToDocument: (path: string) => fromDocument(doc(db, path)),
  count: async (spec: QuerySpec) => (await getCountFromServer(toQuery(db, spec))).data().count,
});

export type Database = ReturnType<typeof readsFrom>;
