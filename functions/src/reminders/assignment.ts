import { config } from "../config/config";
import { HOUR } from "../contract/limits";
import { ACTIVE_STATUSES } from "../contract/queries";
import { toRow } from "../contract/row";
import type { User } from "../contract/user";
import { takeFrom } from "../limits/quota";
import { forHeader } from "../mail/mailer";
import { findMessages, toMessage } from "../store/messages";
import { HOW_TO_STOP, listOf, senderOf } from "./lines";
import type { Assignment } from "./queue";

/** Nothing, if the messages have since been taken back, erased or thrown away, or there is a flood of them. */
export async function assignmentMail({ messageIds, byName }: Assignment, user: User, key: string) {
  const rows = (await findMessages(messageIds))
    .map((stored) => toRow(toMessage(stored)))
    .filter(({ ownerId, status }) => ownerId === user.id && ACTIVE_STATUSES.includes(status));
  const [first] = rows;
  const hourly = {
    subject: ["assignments", user.id],
    limit: config().LINKLIGHT_LIMIT_NOTICES,
    windowMs: HOUR,
  };
  if (!first || !(await takeFrom([hourly], key)).isGranted) return undefined;

  const what = rows.length > 1 ? `${rows.length} enquiries` : `${senderOf(first)} [${first.reference}]`;
  const lead = byName
    ? `${forHeader(byName)} has assigned ${rows.length > 1 ? "these" : "this"} to you.`
    : "This has come in on a topic of yours.";
  return {
    subject: `Assigned to you: ${what}`,
    text: `${lead}\n\n${listOf(rows, ({ topic }) => topic)}\n${HOW_TO_STOP}`,
  };
}
