import type { Message } from "@contract/message";

export const fullName = ({ firstName, lastName }: Message) => `${firstName} ${lastName}`;

const numberFormat = new Intl.NumberFormat("en-US");

export const figure = (number: number) => numberFormat.format(number);

export const counted = (number: number, one: string, many = `${one}s`) =>
  `${figure(number)} ${number === 1 ? one : many}`;

/** A letter keeps its combining marks; punctuation and emoji in front of it are passed over. */
const firstLetter = (name = "") => /[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0] ?? "";

export const initialsOf = (first?: string, last?: string) =>
  (firstLetter(first) + firstLetter(last)).toUpperCase() || "?";

export const SPAM_REASONS = {
  trap: "Hidden field filled in",
  links: "Too many links",
  flood: "Too many from one network",
  admin: "Marked by an admin",
};

export const FORMER_ADMIN = "Former admin";

export const NOTICES_ARE_OFF = "E-mail notices are off, because no mail server is configured.";
