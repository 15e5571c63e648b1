import { pluralise } from "@contract/figures";
import type { Settings } from "@contract/settings";
import type { AuditEntry } from "@contract/team";

const SETTING_NAMES: Record<string, string> = {
  recipients: "who is notified",
  sendsReceipts: "receipts",
  retentionDays: "retention",
  erasesFilteredSpam: "the erasure of filtered spam",
  topicOwners: "the default owners",
  blockedSenders: "the blocked senders",
  allowedSenders: "the senders who are let through",
  requiresSecondFactor: "whether a second factor is required",
  savedReplies: "the saved replies",
} satisfies Record<keyof Settings | "savedReplies", string>;

/** Follows the name of whoever did it. */
export function describeAudit({ action, count = 0, subjects = [] }: AuditEntry) {
  const [messages, who] = [pluralise(count, "message"), subjects.join(", ")];
  return {
    exported: `exported ${messages}`,
    downloadedSender: `downloaded a person's data, from ${messages}`,
    backedUp: `backed up ${messages}`,
    restored: `restored ${messages} from a backup`,
    erased: `erased ${messages}`,
    erasedSender: `erased a person's data, from ${messages}`,
    imported: `imported ${messages}`,
    tookBack: `took back ${messages} of an import`,
    invited: `invited ${who} as a member`,
    grantedAdmin: `made ${who} an admin`,
    removed: `removed ${who} from the team`,
    liftedFactor: `lifted the second factor of ${who}`,
    changedSettings: `changed ${new Intl.ListFormat("en").format(subjects.map((name) => SETTING_NAMES[name] ?? name))}`,
  }[action];
}
