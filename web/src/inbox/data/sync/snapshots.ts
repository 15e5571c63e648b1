import { fromStored, type StoredMessage } from "@contract/stored-message";
import type { DocumentSnapshot, QuerySnapshot, SnapshotMetadata } from "firebase/firestore";

export const isFromServer = <Snapshot extends { metadata: SnapshotMetadata }>({ metadata }: Snapshot) =>
  !metadata.fromCache;

export const toMessage = (stored: DocumentSnapshot) => fromStored(stored.id, stored.data() as StoredMessage);

export const changedMessages = (snapshot: QuerySnapshot) =>
  snapshot.docChanges().flatMap(({ type, doc }) => (type === "removed" ? [] : [toMessage(doc)]));
