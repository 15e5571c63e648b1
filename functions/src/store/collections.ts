import { FieldPath, getFirestore } from "firebase-admin/firestore";
import type { QuerySpec } from "../contract/queries";

const collection = (name: string) => () => getFirestore().collection(name);

export const collections = {
  messages: collection("messages"),
  erasures: collection("erasures"),
  signals: collection("signals"),
  writing: collection("writing"),
  // Browsers can read none of the rest.
  submissions: collection("submissions"),
  signIns: collection("signIns"),
  quotas: collection("quotas"),
  settings: collection("settings"),
  keys: collection("keys"),
  passwords: collection("passwords"),
  senderErasures: collection("senderErasures"),
  backfills: collection("backfills"),
  files: collection("files"),
  outbox: collection("outbox"),
  mailIds: collection("mailIds"),
  mailboxes: collection("mailboxes"),
  savedReplies: collection("savedReplies"),
  signatures: collection("signatures"),
  preferences: collection("preferences"),
  reminders: collection("reminders"),
  searchIndex: collection("searchIndex"),
  secondFactors: collection("secondFactors"),
  imports: collection("imports"),
  auditLog: collection("auditLog"),
};

export const historyOf = (messageId: string) => collections.messages().doc(messageId).collection("history");

/** Of all messages, in the order of their paths, which needs no index. */
export const everyEntry = () => getFirestore().collectionGroup("history").orderBy(FieldPath.documentId());

export function toQuery({ collection: path, where, orderBy }: QuerySpec) {
  const filtered = where.reduce<FirebaseFirestore.Query>(
    (query, filter) => query.where(...filter),
    getFirestore().collection(path),
  );
  return orderBy ? filtered.orderBy(...orderBy) : filtered;
}

export const countOf = async (spec: QuerySpec) => (await toQuery(spec).count().get()).data().count;

/** For paging: the id breaks ties, so that a cursor names one place. Every index already ends with it. */
export const toPagedQuery = (spec: QuerySpec) =>
  toQuery(spec).orderBy(FieldPath.documentId(), spec.orderBy?.[1]);

/** The documents with these ids, in that order, whether or not they exist. */
export const readEach = async (collection: FirebaseFirestore.CollectionReference, ids: string[]) =>
  ids.length > 0 ? getFirestore().getAll(...ids.map((id) => collection.doc(id))) : [];
