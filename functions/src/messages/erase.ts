import { FieldValue } from "firebase-admin/firestore";
import { DAY } from "../contract/durations";
import { DAYS_UNTIL_DISCARDED_ARE_ERASED } from "../contract/limits";
import { queries, type QuerySpec } from "../contract/queries";
import { quotaDocument } from "../limits/quota";
import { receiptQuotaOf } from "../notices/channels";
import { collections, historyOf, toQuery } from "../store/collections";
import { retryOnConflict } from "../store/optimistic";
import { readSettings } from "../store/settings";
import { emailKeyOf } from "./new-message";

const ERASED_AT_ONCE = 50;

/**
 * Erases a message and all that hangs on it in one commit. A marker with only its id remains, which tells
 * open inboxes and keeps an old backup from bringing it back. Given `asOf`, one changed since then is spared.
 */
export function eraseMessage(id: string, asOf?: FirebaseFirestore.Timestamp) {
  return retryOnConflict(async (writes) => {
    const message = await collections.messages().doc(id).get();
    if (!message.exists || (asOf && !message.updateTime?.isEqual(asOf))) return false;
    const [history, submissions, marker] = await Promise.all([
      historyOf(id).get(),
      toQuery(queries.submissionsOf(id)).get(),
      collections.erasures().doc(id).get(),
    ]);
    for (const document of [message, ...history.docs, ...submissions.docs]) writes.delete(document);
    writes.put(marker, { erasedAt: FieldValue.serverTimestamp() });
    return true;
  });
}

async function eraseAll(matching: QuerySpec) {
  let erased = 0;
  for (;;) {
    const { docs } = await toQuery(matching).select().limit(ERASED_AT_ONCE).get();
    if (docs.length === 0) return erased;
    // One that an admin restores meanwhile is spared, and erased only if the next query still finds it.
    const outcomes = await Promise.all(docs.map(({ id, updateTime }) => eraseMessage(id, updateTime)));
    erased += outcomes.filter(Boolean).length;
  }
}

export async function eraseSender(email: string) {
  const emailKey = emailKeyOf(email);
  await (await quotaDocument(receiptQuotaOf(emailKey))).delete();
  return eraseAll(queries.fromSender(emailKey));
}

/** The daily job. */
export async function eraseOldMessages() {
  const daysAgo = (days: number) => new Date(Date.now() - days * DAY);
  const { retentionDays } = await readSettings();
  const discarded = await eraseAll(queries.discardedBy(daysAgo(DAYS_UNTIL_DISCARDED_ARE_ERASED)));
  const pastRetention = retentionDays ? await eraseAll(queries.receivedBy(daysAgo(retentionDays))) : 0;
  return { discarded, pastRetention };
}
