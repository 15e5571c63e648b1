import { getFirestore, type Timestamp } from "firebase-admin/firestore";
import { CHANNELS, type Delivery } from "../contract/delivery";
import { toMinute } from "../contract/erasure-record";
import { DAY } from "../contract/limits";
import { queries } from "../contract/queries";
import { listHeaderKeys } from "../files/mail-headers";
import { enqueue, outboxDocument, toOutboxItem, type Job } from "../outbox/queue";
import { collections, createMissing, toQuery } from "../store/collections";
import { toMessage } from "../store/messages";
import { ignoreLostRace, retryOnConflict } from "../store/optimistic";

/** Up to format 6, notices waited on their messages, reminders in `reminders`, and only replies in the outbox. */
export async function moveQueuesToOutbox() {
  const waiting = await toQuery(queries.noticesDueBy(new Date(Date.now() + 2 * DAY))).get();
  const items = waiting.docs.map(toMessage).flatMap(({ id: messageId, notices }) =>
    CHANNELS.flatMap((channel) => {
      const job: Job = { kind: "notice", messageId, channel };
      const item = notices[channel] && toOutboxItem(job, notices[channel]);
      return item ? { ...item, id: outboxDocument(job).id } : [];
    }),
  );
  await createMissing(collections.outbox(), items);

  await retryOnConflict(async (writes) => {
    for (const item of (await collections.outbox().get()).docs.filter((each) => !each.get("job"))) {
      const { messageId, replyId } = item.data() as { messageId: string; replyId: string };
      writes.put(item, { job: { kind: "reply", messageId, replyId } satisfies Job, queue: "replies" });
    }
    for (const old of (await getFirestore().collection("reminders").get()).docs) {
      const { reminder, attempts: delivery } = old.data() as { reminder: Job; attempts: Delivery };
      const job = { ...reminder, id: old.id };
      writes.set(outboxDocument(job), { ...toOutboxItem(job, delivery), delivery });
      writes.delete(old);
    }
    if (!(await toQuery(queries.heldForSummary()).limit(1).get()).empty) enqueue(writes, { kind: "summary" });
  });
}

/** Up to format 6, an upload whose message was erased left chunks under no record. */
export async function deleteOrphanChunks() {
  // Unlike a query, this also lists the documents that only have something under them.
  const listed = await collections.files().listDocuments();
  const existing = new Set((await collections.files().select().get()).docs.map(({ id }) => id));
  for (const file of listed) if (!existing.has(file.id)) await getFirestore().recursiveDelete(file);
}

/** Up to format 6 an erasure's marker had no reference. An import finds it by the minute of its message instead. */
export async function addMinutesToMarkers() {
  const writer = getFirestore().bulkWriter();
  const updates = (await collections.erasures().get()).docs.flatMap((marker) => {
    const createdAt = marker.get("createdAt") as Timestamp | undefined;
    if (!createdAt || marker.get("reference") || marker.get("minute")) return [];
    return writer.update(marker.ref, { minute: toMinute(createdAt.toDate()) }).catch(ignoreLostRace);
  });
  await Promise.all([...updates, writer.close()]);
}

/** Up to format 6, a file that is a mail did not list the addresses in its headers, by which erasure finds it. */
export async function addAddressesToMailFiles() {
  const { docs } = await toQuery(queries.mailFiles()).get();
  for (const record of docs.filter((each) => !each.get("addressKeys"))) {
    const start = (await record.ref.collection("chunks").doc("0").get()).get("data") as Buffer | undefined;
    if (start) await record.ref.update({ addressKeys: listHeaderKeys(start) }).catch(ignoreLostRace);
  }
}
