import { randomUUID } from "node:crypto";
import { createTransport } from "nodemailer";

const composer = createTransport({ streamTransport: true, buffer: true, newline: "windows" });

/** The raw bytes of a mail from Ines, with any of nodemailer's fields. */
export async function aMail(fields = {}) {
  const { message } = await composer.sendMail({
    from: "Ines Costa <ines@example.com>",
    to: "hello@linklight.example",
    subject: "Two racks",
    ...(!fields.html && { text: `Please quote. ${randomUUID()}` }),
    ...fields,
  });
  return message;
}

/** As a mail program answers `mail`, which is parsed. */
export const anAnswerTo = (mail, fields) =>
  aMail({
    subject: mail.subject,
    inReplyTo: mail.messageId,
    references: [mail.references ?? [], mail.messageId].flat(),
    ...fields,
  });

/** A mail written out, for what no composer would write. Its characters are its bytes. */
export const rawMail = (headers, body) =>
  Buffer.from(
    [`Message-ID: <${randomUUID()}@example.com>`, "From: ines@example.com", ...headers, "", body].join(
      "\r\n",
    ),
    "latin1",
  );

export function aDeliveryReport(mail, address, action = "failed") {
  const status = [
    "Reporting-MTA: dns; mx.example.com",
    "",
    `Final-Recipient: rfc822; ${address}`,
    `Action: ${action}`,
    "Status: 5.1.1",
    "Diagnostic-Code: smtp; 550 5.1.1 No such\r\n user here",
  ];
  const parts = [
    ["text/plain", "Your mail could not be delivered."],
    ["message/delivery-status", status.join("\r\n")],
    ["text/rfc822-headers", mail.headerLines.map(({ line }) => line).join("\r\n")],
  ];
  return Buffer.from(
    [
      "Return-Path: <>",
      "From: Mail Delivery System <mailer-daemon@example.com>",
      `Message-ID: <${randomUUID()}@example.com>`,
      "Subject: Undelivered Mail Returned to Sender",
      'Content-Type: multipart/report; report-type=delivery-status; boundary="b"',
      "",
      ...parts.map(([type, body]) => `--b\r\nContent-Type: ${type}\r\n\r\n${body}\r\n`),
      "--b--",
    ].join("\r\n"),
  );
}

/** A mail server's report in prose, above the start of the mail with this id. */
export const aPlainReport = (mailId, words, fields) =>
  aMail({
    from: "MAILER-DAEMON@mx.example.com",
    subject: "Notice",
    text: `${words}\n\nMessage-ID: ${mailId}\nFrom: hello@linklight.example\n\nHello`,
    ...fields,
  });
