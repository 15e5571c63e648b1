import type { Enquiry } from "../contract/enquiry";
import { REFERENCE } from "../contract/import";
import type { Message, Booking } from "../contract/message";
import { SITE_KEY } from "../contract/site";
import { UNKNOWN_SOURCE } from "../contract/submission";
import { topicFields } from "../contract/topic";
import { BLANK_FIELDS } from "../contract/upgrade";
import { emailKeyOf } from "../mail/address-key";
import { newThreadKey } from "../mail/marks";
import { collections } from "../store/collections";
import { randomCode } from "../store/random-code";

/** Nothing that is mistaken for something else on paper, and no vowels to spell words with. */
const REFERENCE_ALPHABET = "23456789CDFGHJKMPQRTVWXY";

export const isReference = (text: string) => REFERENCE.test(text);

export const referencesIn = (text: string) => text.toUpperCase().match(/\b[A-Z\d]{4}-[A-Z\d]{4}\b/g) ?? [];

/** An unread, open message with no notice queued. */
export function newMessage(
  enquiry: Enquiry & Partial<Booking> & { topicId?: string | null },
  source = UNKNOWN_SOURCE,
  createdAt = new Date(),
): Message {
  return {
    ...BLANK_FIELDS,
    ...enquiry,
    ...topicFields(enquiry.topic, enquiry.topicId),
    id: collections.messages().doc().id,
    websiteId: SITE_KEY,
    reference: randomCode(REFERENCE_ALPHABET, 4),
    emailKey: emailKeyOf(enquiry.email),
    source,
    threadKey: newThreadKey(),
    isRead: false,
    status: "open",
    ownerId: null,
    followUpOn: null,
    spamReason: null,
    trashedFrom: null,
    notices: {},
    createdAt: createdAt.toISOString(),
    lastActivityAt: createdAt.toISOString(),
    updatedAt: createdAt.toISOString(),
    handledAt: null,
    discardedAt: null,
    noticeDueAt: null,
    revision: 1,
    lastChange: {},
  };
}
