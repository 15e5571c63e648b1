import type { DocumentReference, DocumentSnapshot } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import type { Notice } from "../contract/delivery";
import { inGroups } from "../contract/limits";
import { queries } from "../contract/queries";
import { sendMail } from "../mail/mailer";
import { failureOf, isDue, leased, settled, type Outcome } from "../notices/notice-state";
import { toQuery } from "../store/collections";
import { retryOnConflict } from "../store/optimistic";
import { listTeam } from "../users/accounts";
import { getMailAddress } from "../users/second-factor";
import { digestMail } from "./digest";
import { assignmentMail } from "./mails";
import { readPreferences } from "./preferences";
import { storedReminder, type Reminder } from "./queue";

// Bounded so that a sweep ends in time even when every attempt hangs. The next takes the rest.
const SENT_AT_ONCE = 5;
const MAX_PER_SWEEP = 40;

interface Queued {
  reminder: Reminder;
  attempts: Notice;
}

/** Written only now, from the messages as they are. */
async function send(reminder: Reminder, key: string): Promise<Outcome> {
  const team = await listTeam();
  const user = team.find(({ id }) => id === reminder.userId);
  if (!user) return { state: "skipped" };
  const { mailsAssignments, mailsDigest } = await readPreferences(user);
  const mail =
    reminder.kind === "digest"
      ? mailsDigest && (await digestMail(reminder, user, team))
      : mailsAssignments && (await assignmentMail(reminder, user, key));
  if (!mail) return { state: "skipped" };
  await sendMail({ ...mail, to: [await getMailAddress(user)], key: `reminder.${key}` });
  return { state: "sent" };
}

/** Moves a reminder on, if `next` has a state for it. One with no attempt to come is deleted. */
function advance(document: DocumentReference, next: (attempts: Notice) => Notice | false) {
  return retryOnConflict(async (writes) => {
    const stored = await document.get();
    const before = stored.data() as Queued | undefined;
    const attempts = before && next(before.attempts);
    if (!before || !attempts) return undefined;
    if (attempts.dueAt) writes.put(stored, storedReminder(before.reminder, attempts));
    else writes.delete(stored);
    return { ...before, attempts };
  });
}

/** Safe to call any number of times at once: a reminder is leased to one caller. */
async function deliverReminder({ ref }: DocumentSnapshot) {
  const lease = await advance(ref, (attempts) => isDue(attempts) && leased(attempts));
  if (!lease) return;
  const { state } = await send(lease.reminder, ref.id).catch(failureOf);
  const attempt = lease.attempts.attempts;
  (state === "failed" ? logger.warn : logger.info)("Reminder attempted", { id: ref.id, attempt, state });
  await advance(ref, (attempts) => attempts.attempts === attempt && settled(attempts, { state }));
}

export async function afterReminderQueued(created: DocumentSnapshot | undefined) {
  if (created) await deliverReminder(created);
}

/** Picks up what the trigger left: failures, leases that ran out, and triggers that never fired. */
export async function sweepReminders() {
  const { docs } = await toQuery(queries.remindersDueBy(new Date())).limit(MAX_PER_SWEEP).get();
  for (const group of inGroups(docs, SENT_AT_ONCE)) await Promise.all(group.map(deliverReminder));
}
