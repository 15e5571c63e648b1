import { fullName } from "@contract/message";
import type { Row } from "@contract/row";
import type { User } from "@contract/user";

export const senderName = (sender: Pick<Row, "firstName" | "lastName">) =>
  fullName(sender) || "Unknown sender";

export const getFirstName = (name: string) => name.split(/\s/)[0];

/** A letter keeps its combining marks; punctuation and emoji in front of it are passed over. */
const firstLetter = (name = "") => /[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0] ?? "";

export const getInitials = (first?: string, last?: string) =>
  (firstLetter(first) + firstLetter(last)).toUpperCase() || "?";

/** A page that is no longer on the site is named by its path. */
export const getPageName = (path: string | null, names: Record<string, string>) =>
  path ? (Object.hasOwn(names, path) ? names[path]! : path) : "No page";

export const FORMER_COLLEAGUE = "Former colleague";

export const colleagueName = (colleagues: User[], id: string) =>
  colleagues.find((each) => each.id === id)?.name ?? FORMER_COLLEAGUE;

export const namesById = (colleagues: User[]) =>
  Object.fromEntries(colleagues.map(({ id, name }) => [id, name]));

export const NOTICES_ARE_OFF = "E-mail notices are off, because no mail server is configured.";
