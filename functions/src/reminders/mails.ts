import { config } from "../config/config";
import { formatNumber } from "../contract/figures";
import { HOUR } from "../contract/limits";
import { fullName } from "../contract/message";
import { ACTIVE_STATUSES } from "../contract/queries";
import { toRow, type Row } from "../contract/row";
import type { User } from "../contract/user";
import { consumeQuota } from "../limits/quota";
import { toHeaderText } from "../mail/mailer";
import { inboxLink } from "../notices/mails";
import type { JobOfKind } from "../outbox/queue";
import { findMessages, toMessage } from "../store/messages";

const MAX_LISTED = 20;

const describeSender = (row: Row) =>
  toHeaderText([fullName(row), row.company].filter(Boolean).join(", ")) || "An unknown sender";

/** Two lines for each of the first few, the second of them our own link. */
export function formatList(rows: Row[], getRemark: (row: Row) => string | null) {
  const listed = rows.slice(0, MAX_LISTED).map((row) => {
    const remark = getRemark(row);
    return `- ${describeSender(row)} [${row.reference}]${remark ? `: ${toHeaderText(remark)}` : ""}\n  ${inboxLink(row.id)}\n`;
  });
  const unlisted = rows.length - listed.length;
  return listed.join("") + (unlisted > 0 ? `- and ${formatNumber(unlisted)} more\n` : "");
}

export const HOW_TO_STOP = "To stop these mails, open Profile in the inbox.\n";

/** Nothing, if the messages have since been taken back, erased or thrown away, or there is a flood of them. */
export async function assignmentMail({ id, messageIds, byName }: JobOfKind<"assignment">, user: User) {
  const rows = (await findMessages(messageIds))
    .map((stored) => toRow(toMessage(stored)))
    .filter(({ ownerId, status }) => ownerId === user.id && ACTIVE_STATUSES.includes(status));
  const [first] = rows;
  const hourly = {
    subject: ["assignments", user.id],
    limit: config().LINKLIGHT_LIMIT_NOTICES,
    windowMs: HOUR,
  };
  if (!first || !(await consumeQuota([hourly], id)).isGranted) return undefined;

  const what = rows.length > 1 ? `${rows.length} enquiries` : `${describeSender(first)} [${first.reference}]`;
  const lead = byName
    ? `${toHeaderText(byName)} has assigned ${rows.length > 1 ? "these" : "this"} to you.`
    : "This has come in on a topic of yours.";
  return {
    subject: `Assigned to you: ${what}`,
    text: `${lead}\n\n${formatList(rows, ({ topic }) => topic)}\n${HOW_TO_STOP}`,
  };
}
