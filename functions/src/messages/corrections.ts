import {
  CORRECTABLE,
  textsOf,
  withCorrections,
  type Correctable,
  type Correction,
} from "../contract/correction";
import type { Message } from "../contract/message";
import { emailKeyOf } from "../mail/address-key";

/** Each may hold a full text, and a document at most 1 MiB. */
export const MAX_CORRECTIONS = 10;

/** The fields that add a correction to a message, or none if `mended` says nothing new. */
export function correctedFields(
  message: Message,
  mended: Correctable,
  by: Correction["by"],
): Partial<Message> {
  const current = { ...withCorrections(message), description: textsOf(message).at(-1) };
  const differing = CORRECTABLE.filter((field) => field in mended && mended[field] !== current[field]);
  if (differing.length === 0) return {};

  const valuesIn = (source: Correctable) =>
    Object.fromEntries(differing.map((field) => [field, source[field]]));
  // The text before is the message's own or an earlier correction's, so it is not kept twice.
  const { description, ...before } = valuesIn(current);
  const keys = new Set([...message.otherEmailKeys, ...(mended.email ? [emailKeyOf(mended.email)] : [])]);
  keys.delete(message.emailKey);
  return {
    corrections: [
      ...message.corrections,
      { at: new Date().toISOString(), by, before, after: valuesIn(mended) },
    ],
    otherEmailKeys: [...keys],
  };
}
