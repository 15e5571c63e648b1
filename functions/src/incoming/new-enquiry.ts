import { config } from "../config/config";
import { ownWordsOf, type MailFacts } from "../contract/mail";
import type { Message } from "../contract/message";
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

function spamFields({ mail, text }: StoredMail, isFlood: boolean): Partial<Message> | undefined {
  const inBulk = { status: "spam", spamReason: "flood" } as const;
  if (mail.origin !== "person") return { ...inBulk, spamDetail: mail.origin === "list" ? "list" : "machine" };
  if (isFlood) return { ...inBulk, spamDetail: "sender" };
  const links = countLinks(beforeSignature(ownWordsOf(text, mail)));
  return links > config().LINKLIGHT_LIMIT_LINKS ? { status: "spam", spamReason: "links" } : undefined;
}

/** Returns the new message's id. */
export function startEnquiry(writes: Writes, incoming: StoredMail, isFlood: boolean) {
  const { mail, text: description, files } = incoming;
  const sender = { ...namesOf(mail.from), company: "", email: mail.from.address, phone: null };
  const message = newMessage({ ...sender, topic: null, description });
  createMessage(writes, {
    ...message,
    ...(spamFields(incoming, isFlood) ?? queuedNotices("mail")),
    cameBy: "mail",
    mail,
    files,
    mentionedKeys: keysNamedIn(mail),
  });
  return message.id;
}
