import * as logger from "firebase-functions/logger";
import { delivery } from "../config";
import { HOUR } from "../contract/durations";
import { queries } from "../contract/queries";
import { giveBack, takeFrom } from "../limits/quota";
import { toMessage } from "../messages/message-store";
import { toQuery } from "../store/collections";
import { sendMail } from "./mailer";
import { summaryMail } from "./mails";
import { settled } from "./notice-state";
import { transitionNotices } from "./notice-store";
import { teamRecipients } from "./recipients";

const ONE_AN_HOUR = [{ subject: ["summary"], limit: 1, windowMs: HOUR }];
const MARKED_AT_ONCE = 50;

/** One mail for all the notices that were over the hourly cap. Those held after it wait for the next hour's. */
export async function sendSummary() {
  const held = toQuery(queries.heldForSummary());
  if (!delivery().smtp || (await held.limit(1).get()).empty) return;
  const { isGranted, hitId } = await takeFrom(ONE_AN_HOUR);
  if (!isGranted) return;

  const messages = (await held.get()).docs.map(toMessage);
  try {
    await sendMail(summaryMail(await teamRecipients(), messages));
  } catch (error) {
    logger.warn("The summary failed, and the next sweep will try again", {
      code: (error as { code?: string }).code,
    });
    return giveBack(ONE_AN_HOUR, hitId);
  }
  while (messages.length > 0) {
    await Promise.all(
      messages
        .splice(0, MARKED_AT_ONCE)
        .map(({ id }) =>
          transitionNotices(
            id,
            (notice) => notice.state === "held" && settled(notice, { state: "summarised" }),
          ),
        ),
    );
  }
}
