import type { Message } from "./message";

const SPAM_REASONS = {
  trap: "Hidden field filled in",
  links: "Too many links",
  flood: "Too many from one network",
  admin: "Marked by a colleague",
  list: "From a mailing list",
  machine: "Sent by a machine",
  sender: "Too many from one sender",
  blocked: "Blocked sender",
};

export function spamReasonOf({ spamReason, spamDetail }: Pick<Message, "spamReason" | "spamDetail">) {
  return spamReason && SPAM_REASONS[(spamReason === "flood" && spamDetail) || spamReason];
}
