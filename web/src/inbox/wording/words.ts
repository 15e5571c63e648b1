import type { Message } from "@contract/message";

export const fullName = ({ firstName, lastName }: Message) =>
  `${firstName} ${lastName}`.trim() || "Unknown sender";

export const firstNameOf = (name: string) => name.split(/\s/)[0];

export const CAME_BY = { form: "Contact form", mail: "By email", phone: "By phone", visit: "In person" };

const numberFormat = new Intl.NumberFormat("en-US");

export const figure = (number: number) => numberFormat.format(number);

export const counted = (number: number, one: string, many = `${one}s`) =>
  `${figure(number)} ${number === 1 ? one : many}`;

/** A letter keeps its combining marks; punctuation and emoji in front of it are passed over. */
const firstLetter = (name = "") => /[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0] ?? "";

export const initialsOf = (first?: string, last?: string) =>
  (firstLetter(first) + firstLetter(last)).toUpperCase() || "?";

const SPAM_REASONS = {
  trap: "Hidden field filled in",
  links: "Too many links",
  flood: "Too many from one network",
  admin: "Marked by an admin",
  list: "From a mailing list",
  machine: "Sent by a machine",
  sender: "Too many from one sender",
};

export function spamReasonOf({ spamReason, spamDetail }: Message) {
  return spamReason && SPAM_REASONS[(spamReason === "flood" && spamDetail) || spamReason];
}

export const FORMER_ADMIN = "Former admin";

export const NOTICES_ARE_OFF = "E-mail notices are off, because no mail server is configured.";
