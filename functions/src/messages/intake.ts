import { getFirestore, type DocumentSnapshot, type Timestamp } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import { config } from "../config/config";
import { DAY, MINUTE } from "../contract/durations";
import type { Enquiry } from "../contract/enquiry";
import { TRAP_FIELD } from "../contract/site";
import type { Confirmation, Submission } from "../contract/submission";
import { tooMany } from "../errors/http-error";
import { oneAtATime } from "../limits/one-at-a-time";
import { quotaDocument, tallyOf } from "../limits/quota";
import { queuedNotices } from "../notices/notice-state";
import { collections } from "../store/collections";
import { keyedHash } from "../store/keyed-hash";
import { createMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";
import { emailKeyOf, newMessage } from "./new-message";
import { FLOOD_WINDOW, recentVolume } from "./site-volume";
import { spamReasonFor } from "./spam";

const REPEAT_WINDOW = DAY;

function fingerprintOf({ firstName, lastName, company, email, phone, topic, description }: Enquiry) {
  return keyedHash("submission", firstName, lastName, company, emailKeyOf(email), phone, topic, description);
}

/** Erasing a message deletes its record in the same commit, so a live record means that the message is stored. */
function earlierConfirmation(record: DocumentSnapshot): Confirmation | undefined {
  const earlier = record.data() as { messageId: string; reference: string; expiresAt: Timestamp } | undefined;
  if (!earlier || earlier.expiresAt.toMillis() <= Date.now()) return undefined;
  return { id: earlier.messageId, reference: earlier.reference };
}

async function store(writes: Writes, submission: Submission, address: string) {
  const { source, websiteId, topicId, [TRAP_FIELD]: trap, ...enquiry } = submission;
  const limits = config();
  const quota = {
    subject: ["intake", address],
    limit: limits.LINKLIGHT_LIMIT_ADDRESS_REFUSE,
    windowMs: FLOOD_WINDOW,
  };
  const [record, quotaUse] = (await getFirestore().getAll(
    collections.submissions().doc(await fingerprintOf(enquiry)),
    await quotaDocument(quota),
  )) as [DocumentSnapshot, DocumentSnapshot];

  const earlier = earlierConfirmation(record);
  if (earlier) return { ...earlier, outcome: "repeat" };

  const tally = tallyOf(quota, quotaUse);
  if (tally.waitMs > 0) throw tooMany("messages from your network", tally.waitMs);
  if ((await recentVolume()) >= limits.LINKLIGHT_LIMIT_SITE_REFUSE)
    throw tooMany("messages are arriving", MINUTE);

  const message = newMessage({ ...enquiry, topicId }, source);
  const { id, reference } = message;
  const spamReason = spamReasonFor(
    { enquiry, trap, earlierFromAddress: tally.count },
    { links: limits.LINKLIGHT_LIMIT_LINKS, perAddress: limits.LINKLIGHT_LIMIT_ADDRESS_SPAM },
  );
  const filing = spamReason ? { status: "spam" as const, spamReason } : queuedNotices();

  createMessage(writes, { ...message, ...filing });
  writes.put(record, { messageId: id, reference, expiresAt: new Date(Date.now() + REPEAT_WINDOW) });
  tally.add(writes);
  return { id, reference, outcome: spamReason ?? "stored" };
}

/** Stores a submission exactly once: the message, its fingerprint and its quota land in one commit or not at all. */
export async function receive(submission: Submission, address: string): Promise<Confirmation> {
  const { outcome, ...confirmation } = await oneAtATime(address, () =>
    retryOnConflict((writes) => store(writes, submission, address)),
  );
  logger.info("Message received", { id: confirmation.id, outcome });
  return confirmation;
}
