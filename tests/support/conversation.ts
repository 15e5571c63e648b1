import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { replySchema } from "../../functions/src/contract/reply";
import { readChunks } from "../../functions/src/files/chunks";
import { readConversation } from "../../functions/src/messages/read";
import { deliverReply } from "../../functions/src/replies/deliver";
import { findReply } from "../../functions/src/replies/outbox";
import { queueReply } from "../../functions/src/replies/queue";
import { retryOnConflict } from "../../functions/src/store/optimistic";
import { mailsWith } from "./mailbox";
import { storeMessages } from "./store";

export const INES = { firstName: "Ines", lastName: "Costa", email: "ines@example.com" };

export const anEnquiryOfInes = async (fields) => (await storeMessages({ ...INES, ...fields }))[0];

export const entriesOf = async (id, kind) =>
  (await readConversation(id)).filter((entry) => entry.kind === kind);

export const bytesOf = (file) => buffer(readChunks(file));

export async function queue(messageId, writer, fields) {
  const reply = replySchema.parse({ replyId: randomUUID(), text: "Here is our quote.", ...fields });
  await queueReply(messageId, writer, reply);
  return { messageId, replyId: reply.replyId };
}

/** As if the wait for Undo, for a retry or for a lease to run out had passed. */
export const makeDue = (item) =>
  retryOnConflict(async (writes) => {
    const { reply, update } = await findReply(item);
    if (reply.delivery.dueAt)
      update(writes, { delivery: { ...reply.delivery, dueAt: new Date(0).toISOString() } });
  });

/** Resolves to the mail as the customer has it. */
export async function sendReply(messageId, writer, fields) {
  const item = await queue(messageId, writer, fields);
  await makeDue(item);
  await deliverReply(item);
  return (await mailsWith(item.replyId))[0];
}
