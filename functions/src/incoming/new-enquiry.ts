import { config } from "../config/config";
import { isAutomatic, stripQuote, type MailFacts } from "../contract/mail";
import { keysNamedIn } from "../messages/exchanges";
import { newMessage } from "../messages/new-message";
import { BLOCKED, countLinks, hasHadReply, type SenderRule, type Verdict } from "../messages/spam";
import { queuedNotices } from "../notices/notice-state";
import { createMessage } from "../store/messages";
import type { Writes } from "../store/optimistic";
import type { StoredMail } from "./join";
import { beforeSignature } from "./text";

/** "Ruiz, Ana" and "Ana Ruiz" alike. Without a name, the address stands in. */
function splitName({ name, address }: MailFacts["from"]) {
  const [, last, first] = /^([^,\s]+), ([^,.]+)$/.exec(name) ?? [];
  if (first && last) return { firstName: first, lastName: last };
  const [firstName, ...rest] = name.split(" ");
  return { firstName: firstName || address.replace(/@.*/, "").slice(0, 100), lastName: rest.join(" ") };
}

interface Sender {
  standing: SenderRule;
  isFlood: boolean;
}

async function classifyMail(
  { mail, text }: StoredMail,
  { standing, isFlood }: Sender,
): Promise<Verdict | undefined> {
  if (standing) return standing === "blocked" ? BLOCKED : undefined;
  if (mail.origin !== "person")
    return { spamReason: "flood", spamDetail: mail.origin === "list" ? "list" : "machine" };
  if (isFlood) return { spamReason: "flood", spamDetail: "sender" };
  const hasManyLinks = countLinks(beforeSignature(stripQuote(text, mail))) > config().LINKLIGHT_LIMIT_LINKS;
  return hasManyLinks && !(await hasHadReply(mail.from.address)) ? { spamReason: "links" } : undefined;
}

/** Returns the new message's id. */
export async function startEnquiry(writes: Writes, incoming: StoredMail, from: Sender) {
  const spam = await classifyMail(incoming, from);
  const { mail, text: description, files } = incoming;
  const sender = { ...splitName(mail.from), company: "", email: mail.from.address, phone: null };
  const message = newMessage({ ...sender, topic: null, description });
  createMessage(writes, {
    ...message,
    // A notice of an allowed machine's mail could bounce, and the bounce be announced in its turn.
    ...(spam ? { status: "spam", ...spam } : !isAutomatic(mail) && queuedNotices("mail")),
    cameBy: "mail",
    mail,
    files,
    mentionedKeys: keysNamedIn(mail),
  });
  return message.id;
}
