import { lookupEmailSchema } from "../contract/fields";
import type { MailFacts } from "../contract/mail";
import { includesAddress, ownAddresses } from "../mail/addresses";
import { oneLine } from "./headers";
import {
  DAEMON,
  NAMES_CAUSE,
  NAMES_DELAY,
  SAYS_COMPLAINT,
  SAYS_DELAYED,
  SAYS_DELIVERED,
  SAYS_FAILED,
  SAYS_GIVEN_UP,
} from "./report-phrases";

// What a report says, and of whom: from its fields where it has them, and else from its prose.

const MAX_RECIPIENTS = 20;
const MAX_REASON_LENGTH = 300;

type ReportKind = NonNullable<MailFacts["reportKind"]>;

export interface Recipient {
  /** Empty if the report gives none that can be read. */
  address: string;
  reason: string;
}

export interface Verdict {
  kind: ReportKind;
  /** Whom it says that of. A report in prose may name other addresses too, such as a help desk's. */
  recipients: Recipient[];
}

const ADDRESS =
  /(?<![\p{L}\d.+'_-])[\p{L}\d][\p{L}\d.+'_-]{0,63}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,8}/gu;

export const findAddresses = (text = "") =>
  [...new Set(text.match(ADDRESS))]
    .slice(0, 5 * MAX_RECIPIENTS)
    .flatMap((address) => lookupEmailSchema.safeParse(address).data ?? []);

const readField = (block: string, name: string) =>
  new RegExp(`^${name} ?:(?: *[\\w-]+;)?(.*)`, "im").exec(block)?.[1]?.trim();

/** The worst first: it is what a report on several recipients is about. */
const ACTIONS: [ReportKind, RegExp][] = [
  ["failed", /^(fail|expired)/i],
  ["delayed", /^delayed/i],
  ["delivered", /^(deliver|relayed|expanded)/i],
];

function readRecipient(block: string): Recipient {
  const [code = "", words = ""] = [readField(block, "Status"), readField(block, "Diagnostic-Code")];
  const [address = ""] = ["Original", "Final"].flatMap((which) =>
    findAddresses(readField(block, `${which}-Recipient`)),
  );
  return { address, reason: oneLine(words.includes(code) ? words : `${code} ${words}`, MAX_REASON_LENGTH) };
}

/** From the fields of RFC 3464. */
export function readStatus(status: string): Verdict | undefined {
  const blocks = status.replace(/\r?\n[ \t]+/g, " ").split(/\r?\n\r?\n/);
  for (const [kind, action] of ACTIONS) {
    const found = blocks.filter((block) => action.test(readField(block, "Action") ?? ""));
    if (found.length > 0) return { kind, recipients: found.slice(0, MAX_RECIPIENTS).map(readRecipient) };
  }
  return undefined;
}

/** From the fields of RFC 5965. A failed DMARC check is reported in the same form, and is nobody's complaint. */
export const readFeedback = (fields: string): Verdict => ({
  kind: /^auth/i.test(readField(fields, "Feedback-Type") ?? "") ? "unclear" : "complaint",
  recipients: findAddresses(readField(fields, "Original-Rcpt-To")).map((address) => ({
    address,
    reason: "",
  })),
});

/** As in "550 5.1.1" and "(#5.1.1)", which nothing but a mail server writes. */
export const FULL_REFUSAL = /\b5\d\d[ -]#?5\.\d\.\d|#5\.\d\.\d/;

/** As in "550 No such user", but not in a phone number or a size. */
const REFUSAL = /(?:^|[:>\]"'(]) {0,9}5[0-5]\d[ :,-]+(?!\d|bytes|[km]b)|(?<![\d.])5\.\d\.\d{1,3}(?![\d.])/im;

export function judgeWording(title: string, notice: string): ReportKind {
  const words = notice.replace(/\s+/g, " ");
  const says = (phrase: RegExp) => phrase.test(title) || phrase.test(words);
  if (says(SAYS_COMPLAINT)) return "complaint";
  if (SAYS_DELAYED.test(words)) return says(SAYS_GIVEN_UP) ? "unclear" : "delayed";
  if (NAMES_DELAY.test(title))
    return says(SAYS_GIVEN_UP) || FULL_REFUSAL.test(notice) ? "unclear" : "delayed";
  const hasFailed = says(SAYS_GIVEN_UP) || says(SAYS_FAILED) || FULL_REFUSAL.test(notice);
  if (says(SAYS_DELIVERED)) return hasFailed ? "unclear" : "delivered";
  return hasFailed || REFUSAL.test(notice) ? "failed" : "unclear";
}

/** The server's own answer if the passage quotes one, or else the words from a line that names a cause. */
function findReason(passage: string) {
  const [code, cause] = [passage.search(/(?<![\w.-])[45][0-5]\d[ :,-]/), passage.search(NAMES_CAUSE)];
  if (code < 0 && cause < 0) return "";
  const start = code < 0 ? passage.lastIndexOf("\n", cause) + 1 : code;
  const words = passage.slice(start, start + 4 * MAX_REASON_LENGTH).replace(/^[\s>":]+/, "");
  const [paragraph = ""] = words.split(/\n\s*(?:\n|[-=*]{3})/, 1);
  return oneLine(paragraph.replace(/\s+/g, " "), MAX_REASON_LENGTH);
}

/** Those whom a header has `listed`, or else all who are named, each with the words that follow up to the next. */
export function readRecipients(notice: string, listed: string[]): Recipient[] {
  const named = findAddresses(notice).filter(
    (address) => !includesAddress(ownAddresses(), address) && !DAEMON.test(address),
  );
  const addresses = (listed.length > 0 ? listed : named).slice(0, MAX_RECIPIENTS);
  if (addresses.length === 0) return [{ address: "", reason: findReason(notice) }];

  const starts = addresses.map((address) => notice.indexOf(address));
  return addresses.map((address, index) => {
    const start = starts[index] ?? -1;
    const end = Math.min(...starts.filter((other) => other > start));
    const passage = start < 0 ? "" : notice.slice(start + address.length, end);
    return { address, reason: findReason(passage) || (addresses.length === 1 ? findReason(notice) : "") };
  });
}
