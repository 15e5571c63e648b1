import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getFirestore, Timestamp } from "firebase-admin/firestore";
import { toApiMessage } from "../../functions/src/contract/message";
import { toStored } from "../../functions/src/contract/stored-message";

/** What version 0.1.0 (commit 1555900) made. These files are never edited or made anew. */
export const savedPath = (name) => join(import.meta.dirname, "saved", name);

const withTimestamps = (_key, value) =>
  value?._seconds === undefined ? value : new Timestamp(value._seconds, value._nanoseconds);

export const saved = (name) => JSON.parse(readFileSync(savedPath(name), "utf8"), withTimestamps);

/** Its messages, as its API gave them. */
export const savedMessages = () => saved("responses.json")["/archive"].data.data;

/** Writes its messages and their history, exactly as it stored them. */
export async function storeSavedMessages() {
  const batch = getFirestore().batch();
  for (const [path, fields] of Object.entries(saved("documents.json"))) {
    if (path.startsWith("messages/")) batch.create(getFirestore().doc(path), fields);
  }
  await batch.commit();
}

const FIELDS = new Set(savedMessages().flatMap(Object.keys));

/** One of today's messages as it would have stored it. */
export function inFormat1(message) {
  const fields = Object.entries(toStored(toApiMessage(message)));
  return Object.fromEntries(fields.filter(([name]) => FIELDS.has(name)));
}
