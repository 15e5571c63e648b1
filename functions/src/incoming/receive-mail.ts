import { getFirestore } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import { config } from "../config/config";
import { MINUTE } from "../contract/limits";
import {
  getAuthor,
  isAutomatic,
  isMachineMail,
  type MailFacts,
  type MailFolder,
  type MailOutcome,
  type Person,
} from "../contract/mail";
import type { StoredMessage } from "../contract/message";
import { splitName } from "../contract/name";
import { queries } from "../contract/queries";
import type { Settings } from "../contract/settings";
import { tooMany } from "../errors/http-error";
import { recentCount } from "../limits/flood";
import { getSenderKeys } from "../mail/sender-keys";
import { findReferences, newMessage } from "../messages/new-message";
import { classifySpam, hasHadReply, type SenderRule } from "../messages/spam";
import { announce } from "../notices/queue";
import { isFlaggedByProvider } from "../spam/provider-verdict";
import { mailIdRecords } from "../store/keyed-hash";
import { createMessage, findMessage, markedSpamSignal, toMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";
import { readSettings } from "../store/settings";
import { findThread, joinThread, type StoredMail } from "./join";
import { releaseFromJunk } from "./junk";
import { stageMailFiles } from "./mail-files";
import { readMail, type IncomingMail, type Shortfall } from "./read-mail";
import { findRelated } from "./related";
import { getMailRule, isFlood } from "./senders";

/** Without a name, the address stands in. */
const getSenderName = ({ name, address }: Person) =>
  name ? splitName(name, address) : { firstName: address.replace(/@.*/, "").slice(0, 100), lastName: "" };

interface Sender {
  senderRule: SenderRule;
  isFlood: boolean;
  /** The provider took it for junk, and nothing speaks for it. */
  isJunk: boolean;
  /** By the provider, as spam. */
  isFlagged: boolean;
  settings: Settings;
}

async function classifyMail(message: StoredMessage, mail: MailFacts, sender: Sender) {
  if (sender.isJunk) return { status: "spam", spamReason: "junk" } as const;
  const { senderRule, isFlood, settings, isFlagged } = sender;
  // A notice that joins no message is about nothing that a customer wrote.
  const reason = mail.origin === "list" ? "list" : isAutomatic(mail) ? "machine" : isFlood ? "sender" : null;
  const candidate = {
    ...message,
    subject: mail.subject,
    isFlaggedByProvider: isFlagged,
    isFromMachine: mail.origin !== "person" && !mail.author,
    isRelayed: mail.author !== null,
  };
  const signal = await markedSpamSignal().get();
  return classifySpam(candidate, { address: mail.from.address, senderRule, reason, settings, signal });
}

/**
 * A notice may be answered by a machine or bounce, and that be announced in its turn. So the team hears of a machine's
 * mail only if its subject names a person's message, as a ticket system's does and the answer to its notice does not.
 */
function isNews({ facts, answersNotice }: IncomingMail, related?: StoredMessage) {
  if (answersNotice || isAutomatic(facts)) return false;
  if (!isMachineMail(facts)) return true;
  return related && !isMachineMail(related.mail) && findReferences(facts.subject).includes(related.reference);
}

/** Returns the new message's id. */
async function startEnquiry(writes: Writes, incoming: StoredMail, read: IncomingMail, from: Sender) {
  const { mail, text: description, files } = incoming;
  const related = await findRelated(mail.subject, description);
  const author = getAuthor(mail);
  const sender = { company: "", ...getSenderName(author), email: author.address, phone: null };
  const message: StoredMessage = {
    ...newMessage({ ...sender, topic: null, description }),
    cameBy: "mail",
    mail,
    related: related ? { id: related.id, reference: related.reference } : null,
    files,
    ...getSenderKeys({ ...sender, corrections: [], mail }),
  };
  const filed =
    (await classifyMail(message, mail, from)) ?? (isNews(read, related) && announce(writes, message));
  createMessage(writes, { ...message, ...filed });
  return message.id;
}

/** Junk is counted apart, so that a flood there leaves the inbox its whole limit. */
const ARRIVALS = {
  inbox: { timeField: "receivedAt", countRecent: recentCount(queries.mailsSince) },
  junk: { timeField: "junkReceivedAt", countRecent: recentCount(queries.junkMailsSince) },
};

/** The mail and the record that it has been taken land in one commit, which makes it exactly once. */
export function storeMail(mail: IncomingMail, folder: MailFolder) {
  const { timeField, countRecent } = ARRIVALS[folder];
  let staging: ReturnType<typeof stageMailFiles> | undefined;
  return retryOnConflict(async (writes): Promise<MailOutcome> => {
    const [seen, idRecord] = await getFirestore().getAll(...(await mailIdRecords(mail.facts)));
    if (seen?.exists && folder === "inbox") await releaseFromJunk(writes, seen, mail.facts);
    if (!seen || seen.exists) return { outcome: "repeat" };
    if ((await countRecent()) >= config().LINKLIGHT_LIMIT_MAIL_SITE)
      throw tooMany("mails are arriving", MINUTE);

    const [found, settings] = await Promise.all([findThread(mail), readSettings()]);
    const isInDoubt = folder === "junk" && !found?.isVerified;
    const { stored: incoming, attach } = await (staging ??= stageMailFiles(
      mail,
      isInDoubt ? "junk" : "mail",
    ));
    // All reports come from one sender, and there is at most one for each mail of ours.
    const isOurReport = Boolean(found?.isVerified && mail.report);
    const senderRule = isOurReport ? "allowed" : getMailRule(mail.facts, settings);
    // However many they are, a customer's answers belong in their conversation.
    const isAnswer = found && (found.isVerified || toMessage(found.stored).conversation.firstRepliedAt);
    const isFlagged = isFlaggedByProvider(mail.headers.content.toString("latin1"));
    const isJunk = isInDoubt && !senderRule && !(await hasHadReply(mail.facts.from.address));
    const sender = {
      senderRule,
      isJunk,
      settings,
      isFlagged,
      isFlood: !senderRule && !isAnswer && !isJunk && (await isFlood(writes, mail.facts)),
    };
    const thread = isJunk || sender.isFlood || senderRule === "blocked" ? undefined : found;
    if (thread) await joinThread(writes, thread, incoming, mail);
    const id = thread?.stored.id ?? (await startEnquiry(writes, incoming, mail, sender));
    await attach(writes, id);

    writes.put(seen, { [timeField]: new Date(), ...(isJunk && { messageId: id }) });
    // A later mail that claims the same Message-ID must not draw its answers elsewhere.
    const isClaimed = idRecord?.exists && (await findMessage(idRecord.get("messageId") as string));
    if (idRecord && !isClaimed) writes.put(idRecord, { messageId: id });
    return { outcome: thread ? "joined" : "enquiry", id, problem: incoming.mail.problem ?? undefined };
  });
}

interface Arrival {
  folder?: MailFolder;
  shortfall?: Shortfall;
}

/** Stores a mail from IMAP or the inbound route. It fails only if Firestore does or the site is past its limit: the mail must then wait. */
export async function receiveMail(raw: Buffer, { folder = "inbox", shortfall }: Arrival = {}) {
  const mail = await readMail(raw, shortfall);
  const result: MailOutcome = mail.isOwn ? { outcome: "ownMail" } : await storeMail(mail, folder);
  (result.problem ? logger.warn : logger.info)("Mail taken", result);
  return result;
}
