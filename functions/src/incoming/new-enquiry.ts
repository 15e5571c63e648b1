import { config } from "../config/config";
import { isAutomatic, stripQuote, type MailFacts } from "../contract/mail";
import type { StoredMessage } from "../contract/message";
import { toEmailKeys } from "../mail/addresses";
import { newMessage } from "../messages/new-message";
import { countLinks, hasHadReply, type SenderRule } from "../messages/spam";
import { announce } from "../notices/queue";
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
  senderRule: SenderRule;
  isFlood: boolean;
}

async function classifyMail(
  { mail, text }: StoredMail,
  { senderRule, isFlood }: Sender,
): Promise<StoredMessage["spamReason"]> {
  if (senderRule) return senderRule === "blocked" ? "blocked" : null;
  if (mail.origin !== "person") return mail.origin === "list" ? "list" : "machine";
  if (isFlood) return "sender";
  const hasManyLinks = countLinks(beforeSignature(stripQuote(text, mail))) > config().LINKLIGHT_LIMIT_LINKS;
  return hasManyLinks && !(await hasHadReply(mail.from.address)) ? "links" : null;
}

/** Returns the new message's id. */
export async function startEnquiry(writes: Writes, incoming: StoredMail, from: Sender) {
  const spamReason = await classifyMail(incoming, from);
  const { mail, text: description, files } = incoming;
  const sender = { ...splitName(mail.from), company: "", email: mail.from.address, phone: null };
  const message: StoredMessage = {
    ...newMessage({ ...sender, topic: null, description }),
    cameBy: "mail",
    mail,
    files,
    mentionedKeys: toEmailKeys(mail.others),
  };
  // A notice of an allowed machine's mail could bounce, and the bounce be announced in its turn.
  const filed = spamReason
    ? { status: "spam" as const, spamReason }
    : !isAutomatic(mail) && announce(writes, message);
  createMessage(writes, { ...message, ...filed });
  return message.id;
}
