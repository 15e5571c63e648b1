import { createHash } from "node:crypto";
import { spellIdentity, toIdentity, type Identity, type ImportedRow } from "../contract/import";
import type { StoredMessage } from "../contract/message";
import { toEmailKey } from "../mail/addresses";

/** No key goes into it, since it must also hold in a project restored from a backup. */
const fingerprint = (identity: Identity, variant?: number) =>
  createHash("sha256")
    .update(spellIdentity(identity, toEmailKey))
    .update(variant ? `\0${variant}` : "")
    .digest("hex")
    .slice(0, 32);

/**
 * The id of a row's message, and then the ids that version 0.2.0 may have given it. Several rows can share one of
 * those. An erased message no longer says which of them it was, so its id keeps them all out.
 */
export function listRowIds(row: ImportedRow) {
  const identity = toIdentity(row);
  const shared = [identity, ...(row.formerly ?? [])].map((each) => fingerprint(each));
  return [...new Set([fingerprint(identity, row.variant), ...shared])];
}

const toWords = (text: string) => text.replace(/\p{Cc}|\s/gu, "");

/** Whether the message under a row's shared id came from this very row. */
export function isSameEnquiry({ variant, description, extras }: ImportedRow, stored: StoredMessage) {
  const held = toWords([stored.firstName, stored.lastName, stored.phone, stored.description].join(""));
  const texts = description ? [description] : extras.split("\n").map((line) => line.replace(/^.*?: /, ""));
  return !variant && texts.every((text) => held.includes(toWords(text)));
}
