import { isDeepStrictEqual } from "node:util";
import { FieldValue, type DocumentSnapshot } from "firebase-admin/firestore";
import { idSchema } from "../contract/fields";
import type { Message } from "../contract/message";
import { backfillFor, fromStored, toStored, type StoredMessage } from "../contract/stored-message";
import { BLANK_FIELDS, FORMAT } from "../contract/upgrade";
import { HttpError } from "../errors/http-error";
import { collections, readEach } from "./collections";
import type { Writes } from "./optimistic";

const noSuchMessage = () => new HttpError(404, "There is no such message");

export const toMessage = (read: DocumentSnapshot) => fromStored(read.id, read.data() as StoredMessage);

export const backfillOf = (read: DocumentSnapshot) => backfillFor(read.id, read.data() as StoredMessage);

export async function readMessage(id: string) {
  const snapshot = idSchema.safeParse(id).success ? await collections.messages().doc(id).get() : undefined;
  if (!snapshot?.exists) throw noSuchMessage();
  return snapshot;
}

export async function findMessage(id: string) {
  const snapshot = await collections.messages().doc(id).get();
  return snapshot.exists ? snapshot : undefined;
}

/** Those of them that exist, in the order asked for. */
export async function findMessages(ids: string[]) {
  return (await readEach(collections.messages(), ids)).filter(({ exists }) => exists);
}

export const countMessages = async () => (await collections.messages().count().get()).data().count;

/** Open inboxes follow `updatedAt`, so it is stamped by Firestore's clock at the commit. */
function stamped(fields: Partial<Message>) {
  return { ...toStored(fields), updatedAt: FieldValue.serverTimestamp() };
}

const isBlank = ([field, value]: [string, unknown]) =>
  field in BLANK_FIELDS && isDeepStrictEqual(value, BLANK_FIELDS[field as keyof typeof BLANK_FIELDS]);

/** A field with nothing to say is left out, as in an older message: each costs time in every read. */
export function createMessage(writes: Pick<Writes, "create">, message: Message) {
  const fields = Object.entries(stamped(message)).filter((entry) => !isBlank(entry));
  writes.create(collections.messages().doc(message.id), { ...Object.fromEntries(fields), format: FORMAT });
}

/**
 * The one way a stored message is changed. Only the named fields are written, so whatever a later release has
 * added stays. Returns the new revision.
 */
export function updateMessage(writes: Writes, read: DocumentSnapshot, fields: Partial<Message>) {
  const revision = (read.get("revision") as number) + 1;
  writes.put(read, { ...backfillOf(read), ...stamped({ ...fields, revision }) });
  return revision;
}
