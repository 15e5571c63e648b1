import { setTimeout as pause } from "node:timers/promises";
import type { DocumentSnapshot, Timestamp } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import type { ReplyEntry } from "../contract/history";
import { inGroups, MINUTE } from "../contract/limits";
import { withCorrections } from "../contract/message";
import { queries } from "../contract/queries";
import { withoutAddresses } from "../mail/addresses";
import { refusalOf, sendMail } from "../mail/mailer";
import { failureOf, isDue, leased, settled, type Outcome } from "../notices/notice-state";
import { toQuery } from "../store/collections";
import { readHistory, toEntry } from "../store/history";
import { findMessage, readMessage, toMessage, updateMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";
import { findReply, markUndelivered, outboxDocument, type OutboxItem } from "./outbox";
import { replyMail } from "./reply-mail";

/** Time for 18 MB of files, and less than the lease. */
const DEADLINE = 2 * MINUTE;

// Bounded so that a sweep ends in time even when every attempt hangs. The next takes the rest.
const SENT_AT_ONCE = 10;
const MAX_PER_SWEEP = 40;

type Attempt = Outcome<"sent" | "failed"> & { isFinal?: boolean };

function takeLease(item: OutboxItem) {
  return retryOnConflict(async (writes) => {
    const [found, stored] = await Promise.all([findReply(item), findMessage(item.messageId)]);
    // Its message has been erased.
    if (!found) writes.set(outboxDocument(item), undefined);
    if (!found || !stored || !isDue(found.reply.delivery)) return undefined;
    // The address may have been corrected since, and the mistyped one may be a stranger's.
    const fields = { to: withCorrections(toMessage(stored)).email, delivery: leased(found.reply.delivery) };
    found.update(writes, fields);
    return { ...found.reply, ...fields };
  });
}

async function send(messageId: string, reply: ReplyEntry): Promise<Attempt> {
  const reached = reply.delivery.reached ?? [];
  if (withoutAddresses([reply.to, ...reply.cc], reached).length === 0) return { state: "sent" };
  const [stored, history] = await Promise.all([readMessage(messageId), readHistory(messageId)]);
  const mails = history.map(toEntry).filter((entry) => entry.kind === "mail");
  const { accepted, refused } = await sendMail(replyMail(reply, toMessage(stored), mails), DEADLINE);
  const outcome: Attempt =
    refused.length > 0 ? { state: "failed", detail: refusalOf(refused) } : { state: "sent" };
  return { ...outcome, reached: [...reached, ...accepted] };
}

/** A 5xx to the recipients or the mail itself stands until someone acts. A refused sign-in may be mended any time. */
function failedAttempt(error: Error & { code?: string; responseCode?: number }): Attempt {
  return { ...failureOf(error), isFinal: error.code !== "EAUTH" && (error.responseCode ?? 0) >= 500 };
}

function record(item: OutboxItem, attempts: number, { isFinal, ...outcome }: Attempt) {
  return retryOnConflict(async (writes) => {
    const [found, stored] = await Promise.all([findReply(item), findMessage(item.messageId)]);
    const { state, attempts: latest, detail: earlierFailure } = found?.reply.delivery ?? {};
    // A later attempt holds the lease, or a bounce was quicker.
    if (!found || !stored || latest !== attempts || state !== "sending") return;
    found.update(writes, { delivery: settled(found.reply.delivery, outcome, isFinal) });

    const { conversation } = toMessage(stored);
    if (outcome.state === "failed" && !earlierFailure) markUndelivered(writes, stored);
    if (outcome.state === "sent" && earlierFailure)
      updateMessage(writes, stored, { conversation: { ...conversation, isUndelivered: false } });
  });
}

/** Safe to call any number of times at once: a reply is leased to one caller. */
export async function deliverReply(item: OutboxItem) {
  const reply = await takeLease(item);
  if (!reply) return;
  const outcome = await send(item.messageId, reply).catch(failedAttempt);
  const log = outcome.state === "failed" ? logger.warn : logger.info;
  log("Reply attempted", { id: item.messageId, attempt: reply.delivery.attempts, state: outcome.state });
  await record(item, reply.delivery.attempts, outcome);
}

const itemOf = (stored: DocumentSnapshot): OutboxItem => ({
  messageId: stored.get("messageId") as string,
  replyId: stored.get("replyId") as string,
});

/** The wait for Undo is here and not in the browser, so that closing the tab loses nothing. */
export async function afterOutboxWrite(written: DocumentSnapshot | undefined) {
  if (!written?.get("isQueued")) return;
  const dueAt = (written.get("dueAt") as Timestamp).toMillis();
  // A timer can fire a moment early.
  while (Date.now() < dueAt) await pause(dueAt - Date.now());
  await deliverReply(itemOf(written));
}

/** Picks up what the trigger left: failures, leases that ran out, and triggers that never fired. */
export async function sweepReplies() {
  const { docs } = await toQuery(queries.repliesDueBy(new Date())).limit(MAX_PER_SWEEP).get();
  for (const group of inGroups(docs.map(itemOf), SENT_AT_ONCE)) await Promise.all(group.map(deliverReply));
}
