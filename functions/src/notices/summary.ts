import * as logger from "firebase-functions/logger";
import { delivery } from "../config/delivery";
import { inGroups, HOUR } from "../contract/limits";
import type { Message } from "../contract/message";
import { queries } from "../contract/queries";
import { refundQuota, consumeQuota } from "../limits/quota";
import { refusalOf, sendMail } from "../mail/mailer";
import { toQuery } from "../store/collections";
import { toMessage } from "../store/messages";
import { summaryMail } from "./mails";
import { failureOf, settled, type Outcome } from "./notice-state";
import { transitionNotices } from "./notice-store";
import { teamRecipients } from "./recipients";

const ONE_AN_HOUR = [{ subject: ["summary"], limit: 1, windowMs: HOUR }];
const MARKED_AT_ONCE = 50;

async function mailSummary(messages: Message[]): Promise<Outcome> {
  const { refused } = await sendMail(summaryMail(await teamRecipients(), messages));
  return { state: "summarised", detail: refused.length > 0 ? refusalOf(refused) : undefined };
}

/** One mail for all the notices that were over the hourly cap. Those held after it wait for the next hour's. */
export async function sendSummary() {
  const held = toQuery(queries.heldForSummary());
  if (!delivery().smtp || (await held.limit(1).get()).empty) return;
  const { isGranted, hitId } = await consumeQuota(ONE_AN_HOUR);
  if (!isGranted) return;

  const messages = (await held.get()).docs.map(toMessage);
  const outcome = await mailSummary(messages).catch(failureOf);
  if (outcome.state === "failed") {
    logger.warn("The summary failed", { notices: messages.length });
    await refundQuota(ONE_AN_HOUR, hitId);
  }
  const mark = ({ id }: Message) =>
    transitionNotices(id, (notice) => notice.state === "held" && settled(notice, outcome));
  for (const group of inGroups(messages, MARKED_AT_ONCE)) await Promise.all(group.map(mark));
}
