import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { MAX_SAVED_REPLIES, WRITING_TTL } from "../contract/limits";
import type { SavedReply, SavedReplyChange } from "../contract/reply";
import type { User } from "../contract/user";
import { changedMeanwhile, HttpError } from "../errors/http-error";
import { collections } from "../store/collections";
import { retryOnConflict, type Writes } from "../store/optimistic";
import { personalRecords } from "../users/personal-records";

export async function listSavedReplies() {
  const { docs } = await collections.savedReplies().get();
  const replies = docs.map((stored) => ({ ...stored.data(), id: stored.id }) as SavedReply);
  return replies.sort((a, b) => a.title.localeCompare(b.title));
}

/** This and `deleteSavedReply` resolve to whether anything changed. */
export function saveReply({ id, replaces, ...reply }: SavedReplyChange) {
  return retryOnConflict(async (writes) => {
    const stored = await collections.savedReplies().doc(id).get();
    if (isDeepStrictEqual(stored.data(), reply)) return false;
    if (replaces && stored.exists && !isDeepStrictEqual(stored.data(), replaces)) throw changedMeanwhile();
    writes.put(stored, reply);
    if (stored.exists) return true;
    // Every addition rewrites this document, so the count holds until the commit.
    writes.put(await collections.settings().doc("savedReplies").get(), { lastAddition: randomUUID() });
    if ((await collections.savedReplies().count().get()).data().count >= MAX_SAVED_REPLIES)
      throw new HttpError(409, `There can be at most ${MAX_SAVED_REPLIES} saved replies. Delete one first`);
    return true;
  });
}

export const deleteSavedReply = (id: string) =>
  retryOnConflict(async (writes) => {
    const stored = await collections.savedReplies().doc(id).get();
    if (stored.exists) writes.delete(stored);
    return stored.exists;
  });

const signatures = personalRecords<{ email: string; text: string }>(collections.signatures);

export const restoreSignatures = signatures.restore;

export const readSignature = async ({ email }: User) => (await signatures.read(email))?.text ?? "";

export async function saveSignature({ email }: User, text: string) {
  const document = signatures.document(email);
  await (text ? document.set({ email, text }) : document.delete());
}

const writingDocument = (messageId: string, { id }: User) => collections.writing().doc(`${messageId}.${id}`);

export async function showWriting(messageId: string, writer: User, isWriting: boolean) {
  const sign = { messageId, userId: writer.id, expiresAt: new Date(Date.now() + WRITING_TTL) };
  await (isWriting
    ? writingDocument(messageId, writer).set(sign)
    : writingDocument(messageId, writer).delete());
}

export const stopWriting = (writes: Writes, messageId: string, writer: User) =>
  writes.set(writingDocument(messageId, writer), undefined);
