import type { Person } from "../contract/mail";
import { includesAddress, isSameAddress, ownAddresses } from "../mail/addresses";

const NO_REPLY =
  /(^|[._+-])(no|do[._-]?not|dont)[._-]?reply|^(ne[._-]?pas[._-]?repondre|no[._-]?responder|nicht[._-]?antworten|mailer-daemon|postmaster|bounces?)(\+|$)/i;

const getMailbox = (address: string) => address.replace(/@.*/, "").toLowerCase();

/** Whether nobody reads what is sent to this address. */
export const isUnattended = (address: string) => NO_REPLY.test(getMailbox(address));

/** As in "'Nora Lind' via Sales" and "Nora Lind (via Directory)". */
const VIA = /^['"]?(.+?)['"]? \(?(?:via|über|per|vía) \S/;

const listWords = (text: string): string[] =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\p{L}{3,}/gu) ?? [];

/** The name in From is most often the robot's. It is the author's only if it says so, or their address bears it out. */
function findAuthorName({ name, address }: Person, from: Person) {
  const own = name.includes("@") ? "" : name;
  const passedOn = VIA.exec(own || from.name)?.[1];
  if (passedOn ?? own) return passedOn ?? own;
  const isTheirs =
    !from.name.includes("@") && listWords(from.name).some((word) => getMailbox(address).includes(word));
  return isTheirs ? from.name : "";
}

/**
 * The person for whom a directory, a form or a group sent a mail: the first in Reply-To who can be answered. `lists` are
 * the addresses that the mail was posted to, which a mailing list puts in Reply-To.
 */
export function findAuthor(from: Person, replyTo: Person[], lists: string[]): Person | null {
  const usable = replyTo.filter(
    ({ address }) =>
      address && !isUnattended(address) && !includesAddress([...ownAddresses(), ...lists], address),
  );
  if (!usable[0] || usable.some(({ address }) => isSameAddress(address, from.address))) return null;
  return { name: findAuthorName(usable[0], from), address: usable[0].address };
}
