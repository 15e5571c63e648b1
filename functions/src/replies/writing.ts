import { WRITING_TTL } from "../contract/limits";
import type { User } from "../contract/user";
import { collections } from "../store/collections";
import type { Writes } from "../store/optimistic";

const signOf = (messageId: string, { id }: User) => collections.writing().doc(`${messageId}.${id}`);

export async function showWriting(messageId: string, writer: User, isWriting: boolean) {
  const sign = { messageId, userId: writer.id, expiresAt: new Date(Date.now() + WRITING_TTL) };
  await (isWriting ? signOf(messageId, writer).set(sign) : signOf(messageId, writer).delete());
}

export const stopWriting = (writes: Writes, messageId: string, writer: User) =>
  writes.set(signOf(messageId, writer), undefined);
