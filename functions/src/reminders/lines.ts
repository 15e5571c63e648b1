import { formatNumber } from "../contract/figures";
import { fullName } from "../contract/message";
import type { Row } from "../contract/row";
import { forHeader } from "../mail/mailer";
import { inboxLink } from "../notices/mails";

const MOST_LISTED = 20;

export const senderOf = (row: Row) =>
  forHeader([fullName(row), row.company].filter(Boolean).join(", ")) || "An unknown sender";

/** Two lines for each of the first few, the second of them our own link. */
export function listOf(rows: Row[], remarkOn: (row: Row) => string | null) {
  const listed = rows.slice(0, MOST_LISTED).map((row) => {
    const remark = remarkOn(row);
    return `- ${senderOf(row)} [${row.reference}]${remark ? `: ${forHeader(remark)}` : ""}\n  ${inboxLink(row.id)}\n`;
  });
  const unlisted = rows.length - listed.length;
  return listed.join("") + (unlisted > 0 ? `- and ${formatNumber(unlisted)} more\n` : "");
}

export const HOW_TO_STOP = "To stop these mails, open Profile in the inbox.\n";
