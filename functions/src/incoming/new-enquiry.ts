import { config } from "../config/config";
import { ownWordsOf, type MailFacts } from "../contract/mail";
import type { Message } from "../contract/message";
import { quotaDocument, tallyOf } from "../limits/quota";
import { FLOOD_WINDOW } from "../limits/recent-count";
import { emailKeyOf } from "../mail/address-key";
import { keysNamedIn } from "../messages/exchanges";
import { newMessage } from "../messages/new-message";
import { countLinks } from "../messages/spam";
import { queuedNotices } from "../notices/notice-state";
import { createMessage } from "../store/messages";
import type { Writes } from "../store/optimistic";
import type { StoredMail } from "./join";
import { beforeSignature } from "./text";

/** "Ruiz, Ana" and "Ana Ruiz" alike. Without a name, the address stands in. */
function namesOf({ name, address }: MailFacts["from"]) {
  const [, last, first] = /^([^,\s]+), ([^,.]+)$/.exec(name) ?? [];
  if (first && last) return { firstName: first, lastName: last };
  const [firstName, ...rest] = name.split(" ");
  return { firstName: firstName || address.replace(/@.*/, "").slice(0, 100), lastName: rest.join(" ") };
}

/** By sender, never by IP address: all mail comes from the one server. */
async function isFlood(writes: Writes, address: string) {
  const limit = config().LINKLIGHT_LIMIT_MAIL_SENDER;
  const quota = { subject: ["mail", emailKeyOf(address)], limit, windowMs: FLOOD_WINDOW };
  const tally = tallyOf(quota, await (await quotaDocument(quota)).get());
  if (tally.waitMs === 0) tally.add(writes);
  return tally.waitMs > 0;
}

async function spamFields(writes: Writes, { mail, text }: StoredMail): Promise<Partial<Message> | undefined> {
  const inBulk = { status: "spam", spamReason: "flood" } as const;
  if (mail.origin !== "person") return { ...inBulk, spamDetail: mail.origin === "list" ? "list" : "machine" };
  if (await isFlood(writes, mail.from.address)) return { ...inBulk, spamDetail: "sender" };
  const links = countLinks(beforeSignature(ownWordsOf(text, mail)));
  return links > config().LINKLIGHT_LIMIT_LINKS ? { status: "spam", spamReason: "links" } : undefined;
}

/** Resolves to the new message's id. */
export async function startEnquiry(writes: Writes, incoming: StoredMail) {
  const { mail, text: description, files } = incoming;
  const sender = { ...namesOf(mail.from), company: "", email: mail.from.address, phone: null };
  const message = newMessage({ ...sender, topic: null, description });
  createMessage(writes, {
    ...message,
    ...((await spamFields(writes, incoming)) ?? queuedNotices("mail")),
    cameBy: "mail",
    mail,
    files,
    mentionedKeys: keysNamedIn(mail),
  });
  return message.id;
}
