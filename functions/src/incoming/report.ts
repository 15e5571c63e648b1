import type { ParsedMail } from "mailparser";
import { lookupEmailSchema } from "../contract/fields";
import { oneLine, rawHeader } from "./headers";
import { isFromMachine } from "./origin";

/** Enough of a returned mail to hold its headers. */
const READ_BYTES = 50_000;
const MAX_REASON_LENGTH = 300;

export interface Report {
  /** Whom the mail will never reach. Empty if the report tells only of a delay or a success. */
  failures: { address: string; reason: string }[];
  /** What it returns of the mail that it is about. */
  returned: string;
}

const readField = (block: string, name: string) =>
  new RegExp(`^${name}:(?:\\s*[\\w-]+;)?(.*)`, "im").exec(block)?.[1]?.trim();

const parseAddress = (text = "") => lookupEmailSchema.safeParse(text.replace(/[<>]/g, "")).data ?? "";

function parseFailures(status: string) {
  const blocks = status.replace(/\r?\n[ \t]+/g, " ").split(/\r?\n\r?\n/);
  return blocks
    .filter((block) => readField(block, "Action")?.toLowerCase() === "failed")
    .map((block) => {
      const [code = "", words = ""] = [readField(block, "Status"), readField(block, "Diagnostic-Code")];
      return {
        address: parseAddress(readField(block, "Original-Recipient") ?? readField(block, "Final-Recipient")),
        reason: oneLine(words.includes(code) ? words : `${code} ${words}`, MAX_REASON_LENGTH),
      };
    });
}

/** A delivery report as RFC 3464 has it, or Exim's plain one. */
export function readReport(mail: ParsedMail): Report | undefined {
  // A person may forward one, with words and files of their own.
  const isReport = /^multipart\/report/i.test(rawHeader(mail, "Content-Type") ?? "");
  if (!isReport && !isFromMachine(mail)) return undefined;

  const partsLike = (type: RegExp) =>
    mail.attachments.flatMap(({ contentType, content }) =>
      type.test(contentType) ? content.toString("utf8", 0, READ_BYTES) : [],
    );
  const [status] = partsLike(/^message\/(global-)?delivery-status$/);
  const listed = rawHeader(mail, "X-Failed-Recipients")?.split(",");
  if (status === undefined && !listed) return undefined;

  const text = mail.text?.slice(0, READ_BYTES) ?? "";
  const reason = oneLine(/\b5\d\d[ -].*/.exec(text)?.[0], MAX_REASON_LENGTH);
  const failures = status
    ? parseFailures(status)
    : listed?.map((each) => ({ address: parseAddress(each), reason }));
  return {
    failures: failures?.slice(0, 20) ?? [],
    returned: [...partsLike(/rfc822|global/), text].join("\n"),
  };
}
