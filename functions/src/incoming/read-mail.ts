import { createHash } from "node:crypto";
import { simpleParser, type ParsedMail } from "mailparser";
import { INCOMING_MAIL } from "../contract/limits";
import type { MailFacts } from "../contract/mail";
import type { Upload } from "../files/files";
import { rawHeader, readHeaders, type Headers } from "./headers";
import { answersNotice, detectOrigin } from "./origin";
import { readReport, type Report } from "./report";
import { plainText, findQuoteStart, htmlToText } from "./text";

/** How much of a mail's start is read when the rest cannot be. */
export const HEAD_BYTES = 100_000;

const MAX_HTML_LENGTH = 3_000_000;

const PARSER_OPTIONS = {
  // The whole mail counts as one.
  maxChildNodes: INCOMING_MAIL.parts + 1,
  ignoreEmbedded: true,
  keepDeliveryStatus: true,
  keepCidLinks: true,
  // We convert HTML ourselves, against a clock. The parser's refusal tells us that a part has no plain alternative.
  maxHtmlLengthToParse: 1,
  skipTextToHtml: true,
  checksumAlgo: "sha256",
};

interface Content {
  headers: Headers;
  text: string;
  uploads: Upload[];
  problem: MailFacts["problem"];
  report?: Report;
  /** Tells this mail from another with the same headers. */
  fingerprint: unknown;
}

const original = (raw: Buffer): Upload => ({
  name: "Original mail.eml",
  type: "message/rfc822",
  content: raw,
});

function extractText({ text = "", html, textConversionError }: ParsedMail) {
  if (!html || (/\S/.test(text) && !textConversionError)) return text;
  // A plain part is then an addition to the HTML, such as a gateway's footer.
  return `${htmlToText(html.slice(0, MAX_HTML_LENGTH)).trim()}\n\n${text.trim()}`;
}

async function readWhole(raw: Buffer): Promise<Content> {
  const mail = await simpleParser(raw, PARSER_OPTIONS);
  if (!mail.from && !mail.subject && !mail.messageId) throw new Error("It has no headers");
  const whole = extractText(mail);
  const report = readReport(mail);
  const uploads = mail.attachments.map(({ filename, contentType: type, content }) => ({
    name: filename ?? (type === "message/rfc822" ? "Attached mail.eml" : ""),
    type,
    content,
  }));
  // Cut first, since each step on the whole would copy up to 30 MB.
  const text = plainText(whole.slice(0, INCOMING_MAIL.characters));
  const isCut = whole.trimEnd().length > INCOMING_MAIL.characters;
  const fingerprint = [text, isCut && whole.length, mail.attachments.map((part) => part.checksum)];
  const content = { headers: mail, report, fingerprint };

  if (mail.html && mail.html.length > MAX_HTML_LENGTH)
    return { ...content, text, uploads: [...uploads, original(raw)], problem: "textCut" };
  if (isCut) {
    const rest = { name: "Whole text.txt", type: "text/plain", content: Buffer.from(whole) };
    return { ...content, text, uploads: [...uploads, rest], problem: "textCut" };
  }
  // What a decoder puts for bytes that it cannot read, and what is left of ISO-2022-JP that was not declared.
  if (text.includes("\ufffd") || text.includes("\u001b$"))
    return { ...content, text, uploads: [...uploads, original(raw)], problem: "garbled" };
  // A report's parts are for machines, and return our own files to us.
  return { ...content, text, uploads: report ? [] : uploads, problem: null };
}

async function readHead(raw: Buffer, problem: MailFacts["problem"], isKept: boolean): Promise<Content> {
  const [head = ""] = raw.toString("latin1", 0, HEAD_BYTES).split(/\r?\n\r?\n/, 1);
  const headers = await simpleParser(Buffer.from(`${head}\r\n\r\n`, "latin1"), PARSER_OPTIONS).catch(
    (): Headers => ({ headerLines: [] }),
  );
  const isNamed = rawHeader(headers, "Message-ID");
  const fingerprint = isNamed ? problem : createHash("sha256").update(raw).digest("hex");
  return { headers, text: "", uploads: isKept ? [original(raw)] : [], problem, fingerprint };
}

/** Why only a mail's start has been fetched. */
export type Shortfall = "tooLarge" | "withheld";

const toProblem = (error: Error) => (/child nodes/.test(error.message) ? "tooManyParts" : "unreadable");

/** Never fails: of a mail that cannot be read, it keeps what the headers say. */
export async function readMail(raw: Buffer, known?: Shortfall) {
  const shortfall = raw.length > INCOMING_MAIL.bytes ? "tooLarge" : known;
  const { headers, fingerprint, text, uploads, problem, report } = await (shortfall
    ? readHead(raw, shortfall, false)
    : readWhole(raw).catch((error: Error) => readHead(raw, toProblem(error), true)));

  const { thread, earlierIds, isOwn, ...named } = readHeaders(headers);
  // Not of the bytes, since each server on a mail's way adds headers of its own.
  const identity = [named.mailId, named.from.address, named.subject, rawHeader(headers, "Date"), fingerprint];
  const facts: MailFacts = {
    ...named,
    ...(report && { author: null, others: report.failures.flatMap(({ address }) => address || []) }),
    digest: createHash("sha256").update(JSON.stringify(identity)).digest("hex"),
    origin: report ? "deliveryReport" : detectOrigin(headers, named, text),
    isVerified: false,
    quoteStart: findQuoteStart(text),
    problem,
  };
  return {
    facts,
    text,
    uploads,
    report,
    thread,
    earlierIds,
    isOwn,
    answersNotice: answersNotice(headers, named.subject, earlierIds),
  };
}

export type IncomingMail = Awaited<ReturnType<typeof readMail>>;
