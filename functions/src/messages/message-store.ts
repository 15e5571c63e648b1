import { FieldValue, type DocumentSnapshot } from "firebase-admin/firestore";
import { idSchema, type Message } from "../contract/message";
import { fromStored, toStored } from "../contract/stored-message";
import { HttpError } from "../http/http-error";
import { collections } from "../store/collections";
import type { Writes } from "../store/optimistic";

const noSuchMessage = () => new HttpError(404, "There is no such message");

export const toMessage = (snapshot: DocumentSnapshot) => fromStored(snapshot.id, snapshot.data() ?? {});

export async function readMessage(id: string) {
  const snapshot = idSchema.safeParse(id).success ? await collections.messages().doc(id).get() : undefined;
  if (!snapshot?.exists) throw noSuchMessage();
  return snapshot;
}

/** Open inboxes follow `updatedAt`, so it is stamped by Firestore's clock at the commit. */
export function stamped(fields: Partial<Message>) {
  return { ...toStored(fields), updatedAt: FieldValue.serverTimestamp() };
}

/** The one way a stored message is changed. Returns its new revision. */
export function updateMessage(writes: Writes, read: DocumentSnapshot, fields: Partial<Message>) {
  const revision = (read.get("revision") as number) + 1;
  writes.put(read, stamped({ ...fields, revision }));
  return revision;
}
