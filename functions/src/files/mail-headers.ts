import { toEmailKey } from "../contract/email-key";
import { HEADERS_TYPE } from "../contract/mail-parts";

// Finds addresses in the headers of a file that is a mail, and blanks them without changing the file's size.

/** How much of a mail's start is taken for its headers. */
export const HEAD_BYTES = 100_000;

export const hasMailHeaders = ({ type }: { type: string }) =>
  type === HEADERS_TYPE || type === "message/rfc822";

/** Each character is a byte. */
export const readHeaderBlock = (mail: Buffer) =>
  mail.toString("latin1", 0, HEAD_BYTES).split(/\r?\n\r?\n/, 1)[0]!;

const FIELD = /^([!-9;-~]+)[ \t]*:(.*(?:\r?\n[ \t].*)*)/gm;

/** These hold ids that only look like addresses. */
const ID_FIELD = /^(message-id|references|in-reply-to|content-id)$/i;
const PEOPLE_FIELD = /^(resent-)?(from|sender|to|cc|bcc|reply-to)$/i;

const ADDRESS =
  /[\w!#$%&*+/=?^`{|}~\x80-\xff][\w!#$%&'*+/=?^`{|}~.\x80-\xff-]{0,63}@[\w\x80-\xff-]{1,63}(?:\.[\w\x80-\xff-]{1,63}){0,9}/g;

/** Up to a separator that is not in a quoted name or a comment. */
const LIST_ITEM = /(?:"(?:[^"\\]|\\.){0,200}"|\([^()]{0,200}\)|[^,;])*[,;]?/g;

/** A server writes `smtp.mailfrom=` and the like right before an address, which may itself hold that sign. */
function toKeys(address: string) {
  const text = Buffer.from(address, "latin1").toString();
  return [text, text.replace(/.*=/, "")].map(toEmailKey);
}

/** The keys of all addresses in a mail's headers. */
export function listHeaderKeys(mail: Buffer) {
  const fields = [...readHeaderBlock(mail).matchAll(FIELD)].filter(([, name]) => !ID_FIELD.test(name!));
  return [...new Set(fields.flatMap(([, , value]) => value!.match(ADDRESS) ?? []).flatMap(toKeys))];
}

/** Each person of a list, with their name. In "Lee, Sam <address>" the comma does not end one. */
function splitPeople(list: string) {
  const people = [""];
  for (const [item] of list.matchAll(LIST_ITEM)) {
    people[people.length - 1] += item;
    if (item.includes("@")) people.push("");
  }
  return people;
}

/** A copy of the mail, or of its start, whose headers lack these addresses and the names that go with them. */
export function blankAddresses(mail: Buffer, keys: string[]) {
  const isErased = (address: string) => toKeys(address).some((key) => keys.includes(key));
  const blankPerson = (person: string) =>
    person.match(ADDRESS)?.every(isErased) ? " ".repeat(person.length) : person;

  const block = readHeaderBlock(mail).replace(FIELD, (field, name: string, value: string) => {
    if (ID_FIELD.test(name)) return field;
    const rest = PEOPLE_FIELD.test(name) ? splitPeople(value).map(blankPerson).join("") : value;
    const blanked = rest.replace(ADDRESS, (address) =>
      isErased(address) ? "-".repeat(address.length) : address,
    );
    return field.slice(0, field.length - value.length) + blanked;
  });
  return Buffer.concat([Buffer.from(block, "latin1"), mail.subarray(block.length)]);
}
