import escapeHtml from "escape-html";
import libmime from "libmime";
import { INCOMING_MAIL } from "../../contract/limits";
import type { MailFacts } from "../../contract/mail";
import { ORIGINAL_NAME, type Invitation, type KeptMail } from "../../contract/mail-parts";
import type { Upload } from "../../files/files";
import { detectContentType, UNKNOWN_TYPE } from "../../files/metadata";
import { OWN_HEADER } from "../../mail/marks";
import { fromPlain, hasHtml, joinBodies, MAX_HTML_LENGTH, readBody, type Body } from "./body";
import { openEnvelopes } from "./envelopes";
import { isCalendar, readInvitation } from "./invitation";
import { splitMail, type Part } from "./mime";
import { findNewParagraphs } from "./new-words";

export interface MailUpload extends Upload {
  /** It has words that the text lacks, so it comes before other files when the day's allowance has run out. */
  hasWords?: boolean;
}

/** All that a mail says and holds, apart from its headers. */
export interface Content {
  text: string;
  uploads: MailUpload[];
  html?: { upload: Upload; pictures: (Upload & { sources: string[] })[]; rich: KeptMail["rich"] };
  invitation?: Invitation;
  problem: MailFacts["problem"];
}

export const toOriginal = (raw: Buffer): MailUpload => ({
  name: ORIGINAL_NAME,
  type: "message/rfc822",
  content: raw,
  hasWords: true,
});

const STEMS: Record<string, string> = { "message/rfc822": "Attached mail", "text/calendar": "Invitation" };

/** A file with no name gets an ending by which a program can open it. */
function toUpload({ name, type, content }: Part, stem = "attachment"): Upload {
  const detected = detectContentType(content, type);
  const ending = detected === UNKNOWN_TYPE ? "" : `.${libmime.detectExtension(detected)}`;
  return { name: name || `${STEMS[detected] ?? stem}${ending}`, type, content };
}

/** Google sends an invitation twice, once for programs and once as a file. */
function withoutRepeatedCalendars(files: Part[]) {
  const toKey = ({ content }: Part) => content.toString("latin1").replaceAll("\r", "").trim();
  const kept = new Set(new Map(files.filter(isCalendar).map((part) => [toKey(part), part])).values());
  return files.filter((part) => !isCalendar(part) || kept.has(part));
}

/** A report returns the mail that it is about. If that is ours, the conversation has it already. */
const isOwnReturnedMail = ({ type, content }: Part) =>
  /rfc822|^message\/global/.test(type) &&
  new RegExp(`^${OWN_HEADER}:`, "im").test(content.toString("latin1", 0, 50_000));

function addInvitation(body: Body) {
  const calendar = body.files.find(isCalendar);
  const found = calendar && readInvitation(calendar);
  if (!found) return { body };
  const { invitation, summary, notes } = found;
  const said = joinBodies([body, fromPlain(findNewParagraphs(notes, body.text.slice(0, MAX_HTML_LENGTH)))]);
  const { text } = joinBodies([said, fromPlain(summary)]);
  return {
    body: { ...said, text },
    invitation: { ...invitation, summaryStart: text.length - summary.length },
  };
}

function toHtmlFile({ blocks }: Body): Upload {
  const parts = blocks.map((block) =>
    "html" in block ? block.html : `<p style="white-space: pre-wrap">${escapeHtml(block.plain)}</p>`,
  );
  // The byte order mark overrules whatever charset the HTML itself names.
  return { name: "Mail.html", type: "text/html", content: Buffer.from(`\ufeff${parts.join("\n")}`) };
}

function detectProblem(text: string) {
  if (text.startsWith("-----BEGIN PGP MESSAGE-----")) return "encrypted";
  // What a decoder puts for bytes that it cannot read, and what is left of ISO-2022-JP that was not declared.
  return text.includes("\ufffd") || text.includes("\u001b$") ? "garbled" : null;
}

/** Every part ends up in the text, in place in the HTML, or as a file. Where one does not, the original is a file. */
export async function readContent(raw: Buffer, { isReport = false } = {}): Promise<Content> {
  const envelopes = await openEnvelopes(await splitMail(raw));
  const { findPictures, ...read } = await readBody(envelopes.opened, { isReport });
  const { body, invitation } = addInvitation(read);

  const text = body.text.slice(0, INCOMING_MAIL.characters).toWellFormed();
  const isCut = body.text.length > text.length;
  const damage = envelopes.problem ?? body.problem ?? (isCut ? null : detectProblem(text));

  // HTML that lacks a part would pass for the whole mail.
  const keepsHtml = hasHtml(body) && body.problem !== "textCut" && body.text.length <= MAX_HTML_LENGTH;
  const pictures = findPictures(keepsHtml ? body.sources : []);
  const files = withoutRepeatedCalendars(body.files).filter(
    (part) => !pictures.has(part) && !(isReport && isOwnReturnedMail(part)),
  );

  const uploads: MailUpload[] = files.map((part) => toUpload(part));
  if (damage || envelopes.hasOpened || (hasHtml(body) && !keepsHtml)) uploads.push(toOriginal(raw));
  else if (isCut)
    uploads.push({
      name: "Whole text.txt",
      type: "text/plain",
      content: Buffer.from(body.text),
      hasWords: true,
    });

  const shown = [...pictures].map(([part, sources]) => ({ ...toUpload(part, "Picture"), sources }));
  return {
    text,
    uploads,
    html: keepsHtml ? { upload: toHtmlFile(body), pictures: shown, rich: body.rich } : undefined,
    invitation,
    problem: damage ?? (isCut ? "textCut" : null),
  };
}
