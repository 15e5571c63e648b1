import type { ParsedMail } from "mailparser";
import { createTransport } from "nodemailer";
import { siteFacts } from "../project/site-facts";

const textIn = (form: FormData, name: string) => {
  const value = form.get(name);
  return typeof value === "string" ? value : "";
};

/** As a mail program answers: to Reply-To, with the thread's ids and the mail quoted. */
function answerTo({ subject = "", text = "", from, replyTo, messageId, references, date }: ParsedMail) {
  const said = `On ${date?.toUTCString()}, ${from?.text} wrote:`;
  return {
    to: (replyTo ?? from)?.text,
    subject: `Re: ${subject.replace(/^Re: /i, "")}`,
    inReplyTo: messageId,
    references: [references ?? [], messageId ?? []].flat(),
    quotation: `\n\n${said}\n${text.trimEnd().replace(/^/gm, "> ")}`,
  };
}

/** The raw bytes of the mail that a form of the mailbox page describes. */
export async function composeMail(form: FormData, answered?: ParsedMail) {
  const { quotation, ...headers } = answered
    ? answerTo(answered)
    : { to: siteFacts().company.email, subject: textIn(form, "subject"), quotation: "" };
  const files = form.getAll("files").filter((file): file is File => file instanceof File && file.name !== "");
  const attachments = files.map(async (file) => ({
    filename: file.name,
    content: Buffer.from(await file.arrayBuffer()),
  }));
  const { message } = await createTransport({ streamTransport: true, buffer: true }).sendMail({
    ...headers,
    from: textIn(form, "from"),
    text: textIn(form, "text") + quotation,
    attachments: await Promise.all(attachments),
  });
  return message as Buffer<ArrayBuffer>;
}
