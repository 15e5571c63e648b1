import { getFirestore, type DocumentSnapshot, type Timestamp } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import { config } from "../config/config";
import { publishedTopicId } from "../config/published";
import type { Enquiry } from "../contract/enquiry";
import { DAY, MINUTE } from "../contract/limits";
import { pickBooking, type Message, type Booking } from "../contract/message";
import { queries } from "../contract/queries";
import { HONEYPOT_FIELD } from "../contract/site";
import type { Confirmation, Submission } from "../contract/submission";
import { tooMany } from "../errors/http-error";
import type { Upload } from "../files/files";
import { oneAtATime } from "../limits/one-at-a-time";
import { quotaDocument, tallyOf } from "../limits/quota";
import { FLOOD_WINDOW, recentCount } from "../limits/recent-count";
import { emailKeyOf } from "../mail/address-key";
import { queuedNotices } from "../notices/notice-state";
import { collections } from "../store/collections";
import { keyedHash } from "../store/keyed-hash";
import { createMessage, findMessage, toMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";
import { settingsDocument, toSettings } from "../store/settings";
import { MAX_CORRECTIONS } from "./corrections";
import { formFiles, type FormFiles } from "./form-files";
import { newMessage } from "./new-message";
import { hasHadReply, standingOf } from "./senders";
import { takeCorrection, takeRepeat } from "./sent-again";
import { spamVerdictOn } from "./spam";
import { assignByTopic } from "./topic-owner";

const REPEAT_WINDOW = DAY;

const recentVolume = recentCount(queries.receivedSince);

function fingerprintOf(enquiry: Enquiry & Booking, { hashes }: FormFiles) {
  const { firstName, lastName, company, email, phone, topic, description } = enquiry;
  const words = [firstName, lastName, company, emailKeyOf(email), phone, topic, description];
  const places = Object.entries(pickBooking(enquiry)).map((entry) => entry.join());
  return keyedHash("submission", ...words, ...places, ...hashes.toSorted());
}

/** The message that a record of `submissions` names, while that record counts. */
async function messageOf(record: DocumentSnapshot | undefined) {
  const earlier = record?.data() as { messageId: string; expiresAt: Timestamp } | undefined;
  return earlier && earlier.expiresAt.toMillis() > Date.now() ? findMessage(earlier.messageId) : undefined;
}

async function store(writes: Writes, submission: Submission, address: string, files: FormFiles) {
  const { source, websiteId, topicId: givenId, attemptId, [HONEYPOT_FIELD]: trap, ...enquiry } = submission;
  const topicId = givenId ?? publishedTopicId(enquiry.topic);
  const limits = config();
  const quota = {
    subject: ["intake", address],
    limit: limits.LINKLIGHT_LIMIT_ADDRESS_REFUSE,
    windowMs: FLOOD_WINDOW,
  };
  const fingerprint = await fingerprintOf(enquiry, files);
  const recordIds = [fingerprint, ...(attemptId ? [await keyedHash("attempt", attemptId)] : [])];
  const [chosen, quotaUse, words, attempt] = (await getFirestore().getAll(
    settingsDocument(),
    await quotaDocument(quota),
    ...recordIds.map((id) => collections.submissions().doc(id)),
  )) as [DocumentSnapshot, DocumentSnapshot, DocumentSnapshot, DocumentSnapshot?];

  function remember({ id, reference, filesLeftOut }: Message, records = [words, attempt]) {
    const expiresAt = new Date(Date.now() + REPEAT_WINDOW);
    for (const record of records)
      if (record) writes.put(record, { messageId: id, reference, fingerprint, expiresAt });
    return { id, reference, ...(filesLeftOut.length > 0 && { filesLeftOut }) };
  }

  const settings = toSettings(chosen);
  const standing = standingOf(enquiry.email, settings);
  const [repeated, attempted] = await Promise.all([messageOf(words), messageOf(attempt)]);
  // Going back to the first words is a correction too.
  const isMended = attempted && attempt?.get("fingerprint") !== fingerprint;
  if (repeated && !(isMended && attempted.id === repeated.id)) {
    if (standing !== "blocked") takeRepeat(writes, repeated);
    return { ...remember(toMessage(repeated), attempted ? [] : [attempt]), outcome: "repeat" };
  }

  const tally = tallyOf(quota, quotaUse);
  if (tally.waitMs > 0) throw tooMany("messages from your network", tally.waitMs);
  if ((await recentVolume()) >= limits.LINKLIGHT_LIMIT_SITE_REFUSE)
    throw tooMany("messages are arriving", MINUTE);
  tally.add(writes);

  const sender = { standing, isCustomer: () => hasHadReply(enquiry.email) };
  const spam = await spamVerdictOn(
    { enquiry, trap, earlierFromAddress: tally.count, ...sender },
    { links: limits.LINKLIGHT_LIMIT_LINKS, perAddress: limits.LINKLIGHT_LIMIT_ADDRESS_SPAM },
  );
  const earlier = attempted && toMessage(attempted);
  // A correction is no way past the filter.
  if (attempted && earlier && earlier.corrections.length < MAX_CORRECTIONS && (!spam || earlier.spamReason)) {
    const added = await files.addTo(writes, earlier);
    takeCorrection(writes, attempted, { ...enquiry, topicId }, added);
    return { ...remember({ ...earlier, ...added }), outcome: "correction" };
  }

  const bare = newMessage({ ...enquiry, topicId }, source);
  const message = { ...bare, ...(await files.addTo(writes, bare)) };
  const filed: Partial<Message> = spam
    ? { status: "spam", ...spam }
    : { ...queuedNotices(), ownerId: await assignByTopic(writes, message, settings) };
  createMessage(writes, { ...message, ...filed });
  return { ...remember(message), outcome: spam?.spamDetail ?? spam?.spamReason ?? "stored" };
}

/** Stores a submission exactly once: the message, its fingerprint and its quota land in one commit or not at all. */
export async function receive(
  submission: Submission,
  address: string,
  uploads: Upload[] = [],
): Promise<Confirmation> {
  const files = formFiles(uploads);
  const { outcome, ...confirmation } = await oneAtATime(address, () =>
    retryOnConflict((writes) => store(writes, submission, address, files)),
  );
  logger.info("Message received", { id: confirmation.id, outcome });
  return confirmation;
}
