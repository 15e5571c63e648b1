import type { MailFacts } from "../contract/mail";
import { collections } from "./collections";
import { keyedHash } from "./keyed-hash";

// Both outlive an erasure, as keyed hashes, so that a mail that is fetched again stays gone.

/** Exists once a mail has been stored. */
const digestRecord = async (digest: string) => collections.mailIds().doc(await keyedHash("mail", digest));

/** Names the message that holds the mail with this Message-ID. */
export const threadRecord = async (mailId: string) =>
  collections.mailIds().doc(await keyedHash("thread", mailId));

export const recordsOf = ({ digest, mailId }: MailFacts) =>
  Promise.all([digestRecord(digest), ...(mailId ? [threadRecord(mailId)] : [])]);
