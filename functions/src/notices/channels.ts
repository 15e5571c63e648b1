import { config } from "../config/config";
import { delivery } from "../config/delivery";
import type { Channel } from "../contract/delivery";
import { DAY, HOUR } from "../contract/limits";
import type { Message } from "../contract/message";
import { consumeQuota, type Quota } from "../limits/quota";
import { toEmailKey, withoutAddresses } from "../mail/addresses";
import { refusalOf, sendMail } from "../mail/mailer";
import { keyedHash } from "../store/keyed-hash";
import { readSettings } from "../store/settings";
import { answerMail, receiptMail, teamMail } from "./mails";
import type { Outcome } from "./notice-state";
import { ownerOrTeam, teamRecipients } from "./recipients";
import { postWebhook } from "./webhook";

export type Send = (message: Message) => Promise<Outcome>;

export const receiptQuotaOf = (emailKey: string): Quota => ({
  subject: ["receipt", emailKey],
  limit: 1,
  windowMs: DAY,
});

/** Counted under the message, so that a retry takes no second place. */
async function hasRoom(quotas: Quota[], { id }: { id: string }) {
  return (await consumeQuota(quotas, await keyedHash("notice", id))).isGranted;
}

const tellTeam: Send = async (message) => {
  const hourly = { subject: ["team-notices"], limit: config().LINKLIGHT_LIMIT_NOTICES, windowMs: HOUR };
  if (!(await hasRoom([hourly], message))) return { state: "held" };
  const reached = message.notices.team?.reached ?? [];
  const waiting = withoutAddresses(await teamRecipients(), reached);
  if (waiting.length === 0) return { state: "sent" };
  const { accepted, refused } = await sendMail(teamMail(waiting, message));
  if (refused.length === 0) return { state: "sent" };
  return { state: "failed", detail: refusalOf(refused), reached: [...reached, ...accepted] };
};

const tellOfAnswer: Send = async (message) => {
  const { last } = message.conversation;
  if (last?.kind !== "mail") return { state: "skipped", detail: "It had been replied to by then" };
  const hourly = { subject: ["answer-notices"], limit: config().LINKLIGHT_LIMIT_NOTICES, windowMs: HOUR };
  if (!(await hasRoom([hourly], last)))
    return { state: "skipped", detail: "Over the hourly limit for notices" };
  const { refused } = await sendMail(answerMail(await ownerOrTeam(message.ownerId), message, last));
  return { state: "sent", detail: refused.length > 0 ? refusalOf(refused) : undefined };
};

const sendReceipt: Send = async (message) => {
  const hourly = { subject: ["receipts"], limit: config().LINKLIGHT_LIMIT_RECEIPTS, windowMs: HOUR };
  if (!(await hasRoom([receiptQuotaOf(toEmailKey(message.email)), hourly], message))) {
    return { state: "skipped", detail: "Over the limit for receipts" };
  }
  await sendMail(receiptMail(message));
  return { state: "sent" };
};

/** How to send on each channel that is switched on. */
export async function activeChannels(): Promise<Partial<Record<Channel, Send>>> {
  const { smtp, webhook } = delivery();
  const { sendsReceipts } = await readSettings();
  return {
    team: smtp && tellTeam,
    answer: smtp && tellOfAnswer,
    receipt: smtp && sendsReceipts ? sendReceipt : undefined,
    webhook: webhook && ((message) => postWebhook(webhook, message).then(() => ({ state: "sent" }))),
  };
}
