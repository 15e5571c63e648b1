import { idSchema } from "../contract/fields";
import { MAX_SAVED_REPLIES } from "../contract/limits";
import type { SavedReply } from "../contract/reply";
import { HttpError } from "../errors/http-error";
import { collections } from "../store/collections";
import { createMissing } from "../store/create-missing";

export async function listSavedReplies() {
  const { docs } = await collections.savedReplies().get();
  const replies = docs.map((stored) => ({ ...stored.data(), id: stored.id }) as SavedReply);
  return replies.sort((a, b) => a.title.localeCompare(b.title));
}

export async function saveReply({ id, ...reply }: SavedReply) {
  const others = (await listSavedReplies()).filter((other) => other.id !== id);
  if (others.length >= MAX_SAVED_REPLIES)
    throw new HttpError(409, `There can be at most ${MAX_SAVED_REPLIES} saved replies. Delete one first`);
  await collections.savedReplies().doc(id).set(reply);
}

export async function deleteSavedReply(id: string) {
  if (!idSchema.safeParse(id).success) throw new HttpError(404, "There is no such saved reply");
  await collections.savedReplies().doc(id).delete();
}

export const restoreSavedReplies = (replies: SavedReply[]) =>
  createMissing(collections.savedReplies(), replies);
