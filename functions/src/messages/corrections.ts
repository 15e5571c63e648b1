import {
  CORRECTABLE,
  descriptionVersions,
  withCorrections,
  type Correctable,
  type Correction,
  type Message,
} from "../contract/message";
import { toActor, type User } from "../contract/user";
import { HttpError, invalid } from "../errors/http-error";
import { emailKeyOf } from "../mail/address-key";
import { readMessage, toMessage, updateMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";

/** Each may hold a full text, and a document at most 1 MiB. */
export const MAX_CORRECTIONS = 10;

/** The team's hold no text. */
const MAX_WITH_THE_TEAMS = 50;

/** The fields that add a correction to a message, or none if `mended` says nothing new. */
export function correctedFields(
  message: Message,
  mended: Correctable,
  by: Correction["by"],
): Partial<Message> {
  const current = { ...withCorrections(message), description: descriptionVersions(message).at(-1) };
  const differing = CORRECTABLE.filter(
    (field) => mended[field] !== undefined && mended[field] !== current[field],
  );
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

export function correctContact(id: string, mended: Pick<Correctable, "email" | "phone">, by: User) {
  return retryOnConflict(async (writes) => {
    const stored = await readMessage(id);
    const message = toMessage(stored);
    const fields = correctedFields(message, mended, toActor(by));
    if (!fields.corrections) return;
    if (fields.corrections.length > MAX_WITH_THE_TEAMS)
      throw new HttpError(409, `A message can be corrected at most ${MAX_WITH_THE_TEAMS} times`);
    const { email, phone } = withCorrections({ ...message, ...fields });
    if (!email && !phone) throw invalid({ phone: "Keep a phone number or an email address" });
    updateMessage(writes, stored, fields);
  });
}
