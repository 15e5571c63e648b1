import type { Message } from "./message";
import { SPAM_SIGN_LABELS } from "./spam-signs";

const SPAM_REASONS = {
  signs: "Looks like spam",
  junk: "Found in the Junk folder",
  trap: "Hidden field filled in",
  // No longer given, since links alone hold no message.
  links: "Too many links",
  flood: "Too many from one network",
  admin: "Marked by a colleague",
  list: "From a mailing list",
  machine: "Sent by a machine",
  sender: "Too many from one sender",
  blocked: "Blocked sender",
};

type Filed = Pick<Message, "spamReason" | "spamSigns">;

/** Why a message was put in Spam, in words, with the weightiest reason first. */
export function listSpamReasons({ spamReason, spamSigns }: Filed) {
  if (spamReason === "signs" && spamSigns.length > 0) return spamSigns.map((sign) => SPAM_SIGN_LABELS[sign]);
  return spamReason ? [SPAM_REASONS[spamReason]] : [];
}

export const describeSpamReason = (message: Filed) => listSpamReasons(message).join(". ") || null;
