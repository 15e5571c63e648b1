import type { QuerySpec } from "@contract/queries";
import { fromStored, type StoredMessage } from "@contract/stored-message";
import {
  collection,
  doc,
  getCountFromServer,
  limit,
  orderBy,
  query,
  where,
  type DocumentSnapshot,
  type Firestore,
  type QuerySnapshot,
  type SnapshotMetadata,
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

/** Also emits when only `metadata.fromCache` changes: a cached result may be empty for no better reason. */
export function listen(db: Firestore, spec: QuerySpec, atMost?: number): Observable<QuerySnapshot> {
  return fromRef(toQuery(db, spec, atMost), { includeMetadataChanges: true });
}

export const listenToDocument = (db: Firestore, path: string) => fromDocument(doc(db, path));

export const isFromServer = <Snapshot extends { metadata: SnapshotMetadata }>({ metadata }: Snapshot) =>
  !metadata.fromCache;

export const toMessage = (stored: DocumentSnapshot) => fromStored(stored.id, stored.data() as StoredMessage);

export const changedMessages = (snapshot: QuerySnapshot) =>
  snapshot.docChanges().flatMap(({ type, doc }) => (type === "removed" ? [] : [toMessage(doc)]));

export async function count(db: Firestore, spec: QuerySpec) {
  return (await getCountFromServer(toQuery(db, spec))).data().count;
}
