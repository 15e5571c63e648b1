import { getFirestore } from "firebase-admin/firestore";
import { newMessage } from "../../functions/src/messages/new-message";
import { collections } from "../../functions/src/store/collections";
import { createMessage, toMessage } from "../../functions/src/store/messages";
import { anEnquiry } from "./an-enquiry";

/** Leaves the sign-ins, and the hash key that running instances have already loaded. */
export async function clearStore() {
  const cleared = [
    "messages",
    "submissions",
    "quotas",
    "erasures",
    "settings",
    "backfills",
    "senderErasures",
    "files",
    "outbox",
    "mailIds",
    "mailboxes",
    "savedReplies",
    "signatures",
    "writing",
  ];
  const writer = getFirestore().bulkWriter({ throttling: false });
  await Promise.all(cleared.map((name) => getFirestore().recursiveDelete(collections[name](), writer)));
}

/** Stores one message for each set of fields, newest first, with no notice queued. */
export async function storeMessages(...fieldSets) {
  const batch = getFirestore().batch();
  const now = Date.now();
  const messages = fieldSets.map((fields, index) => {
    const enquiry = anEnquiry({ phone: null, topic: null, ...fields });
    const createdAt = new Date(fields.createdAt ?? now - (index + 1) * 1_000);
    return { ...newMessage(enquiry, undefined, createdAt), ...fields };
  });
  for (const message of messages) createMessage(batch, message);
  await batch.commit();
  return messages;
}

export async function storedMessage(id) {
  const stored = await collections.messages().doc(id).get();
  return stored.exists ? toMessage(stored) : undefined;
}

export const storedMessages = async () => (await collections.messages().get()).docs.map(toMessage);

/** Every document of the database, however deep, as one text. */
export async function everythingStored(parent = getFirestore()) {
  let text = "";
  for (const collection of await parent.listCollections()) {
    for (const document of await collection.listDocuments()) {
      text += `${document.path} ${JSON.stringify((await document.get()).data())}\n`;
      text += await everythingStored(document);
    }
  }
  return text;
}
