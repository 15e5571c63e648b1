import { FieldValue, type QueryDocumentSnapshot, type Timestamp } from "firebase-admin/firestore";
import type { SavedErasures } from "../contract/erasure-record";
import { inGroups } from "../contract/limits";
import { inheritedSecretsDocument, listErasureSecrets } from "../erasure/erased-senders";
import { collections, readEach } from "../store/collections";
import { retryOnConflict } from "../store/optimistic";

// A backup carries the record of erasures, so that in another project too no older backup or export undoes one.

const RECORDS_PER_COMMIT = 500;

const toIso = (time?: Timestamp) => time?.toDate().toISOString();

export async function toSavedErasures(markers: QueryDocumentSnapshot[], senders: QueryDocumentSnapshot[]) {
  return {
    messages: markers.map((marker) => {
      const { erasedAt, createdAt, ...others } = marker.data() as {
        erasedAt: Timestamp;
        createdAt?: Timestamp;
      };
      return { id: marker.id, erasedAt: toIso(erasedAt), createdAt: toIso(createdAt), ...others };
    }),
    senders: senders.map((record) => ({ id: record.id, ...record.data() })),
    secrets: senders.length > 0 ? await listErasureSecrets() : [],
  } as SavedErasures;
}

/** Leaves out those of messages that are here, which someone has brought back on purpose. */
function restoreMarkers(markers: SavedErasures["messages"]) {
  const ids = markers.map(({ id }) => id);
  return retryOnConflict(async (writes) => {
    // In this order, a message that is erased or brought back between the two reads is never missed by both.
    const stored = await readEach(collections.erasures(), ids);
    const messages = await readEach(collections.messages(), ids);
    for (const [index, { id, erasedAt, createdAt, ...others }] of markers.entries()) {
      if (stored[index]!.exists || messages[index]!.exists) continue;
      const times = { erasedAt: new Date(erasedAt), ...(createdAt && { createdAt: new Date(createdAt) }) };
      writes.put(stored[index]!, { ...others, ...times });
    }
  });
}

function restoreSenders(senders: SavedErasures["senders"]) {
  const ids = senders.map(({ id }) => id);
  return retryOnConflict(async (writes) => {
    for (const [index, stored] of (await readEach(collections.erasedSenders(), ids)).entries()) {
      const { erasedAt } = senders[index]!;
      if (erasedAt > (stored.get("erasedAt") ?? "")) writes.put(stored, { erasedAt });
    }
  });
}

export async function restoreErasures({ messages, senders, secrets }: SavedErasures) {
  if (secrets.length > 0)
    await inheritedSecretsDocument().set({ secrets: FieldValue.arrayUnion(...secrets) }, { merge: true });
  for (const group of inGroups(senders, RECORDS_PER_COMMIT)) await restoreSenders(group);
  for (const group of inGroups(messages, RECORDS_PER_COMMIT)) await restoreMarkers(group);
}
