import { createHmac } from "node:crypto";
import { collections, readEach } from "../store/collections";
import { keyedHash } from "../store/keyed-hash";
import type { Writes } from "../store/optimistic";

// Who has been erased, as keyed hashes. Their secret opens nothing else, so a backup may carry it to another project.

const getOwnSecret = () => keyedHash("erased-senders");

/** Has the secrets of the projects whose backups were restored here. */
export const inheritedSecretsDocument = () => collections.keys().doc("erased-senders");

export async function listErasureSecrets() {
  const inherited = (await inheritedSecretsDocument().get()).get("secrets") as string[] | undefined;
  return [...new Set([await getOwnSecret(), ...(inherited ?? [])])];
}

const toRecordId = (secret: string, key: string) => createHmac("sha256", secret).update(key).digest("hex");

/** `keys` are the spellings of one sender. */
export async function noteErased(writes: Writes, keys: string[]) {
  const [secret, erasedAt] = [await getOwnSecret(), new Date().toISOString()];
  for (const key of keys) writes.set(collections.erasedSenders().doc(toRecordId(secret, key)), { erasedAt });
}

/** When each of these senders was last erased, for those that have been. */
export async function findErasureTimes(keys: string[]) {
  const times = new Map<string, string>();
  for (const secret of keys.length > 0 ? await listErasureSecrets() : []) {
    const ids = keys.map((key) => toRecordId(secret, key));
    for (const [index, record] of (await readEach(collections.erasedSenders(), ids)).entries()) {
      const [key, erasedAt] = [keys[index]!, record.get("erasedAt") as string | undefined];
      if (erasedAt && erasedAt > (times.get(key) ?? "")) times.set(key, erasedAt);
    }
  }
  return times;
}

/** Those whose erasure took what was written at this time. */
export const listErasedSince = (erasedAt: Map<string, string>, time: string) =>
  [...erasedAt].flatMap(([key, at]) => (at >= time ? key : []));
