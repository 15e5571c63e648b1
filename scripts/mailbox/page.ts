import escape from "escape-html";
import type { ParsedMail } from "mailparser";

export interface ListedMail {
  file: string;
  mail: ParsedMail;
}

const STYLE = `
body { margin: 0; background: #f2f8fd; color: #3a4f65; font: 0.9375rem/1.5 system-ui, sans-serif }
main { box-sizing: border-box; max-width: 46rem; margin: 0 auto; padding: 1.5rem 1rem }
h1, h2, pre, label { color: #071a2e }
h1 { margin: 0; letter-spacing: -0.03em }
h2 { margin: 0; font-size: 1.0625rem }
a, summary { color: #0369a1; cursor: pointer }
article { margin-top: 1rem; padding: 1rem 1.25rem; border: 1px solid #d9e5ef; border-radius: 8px; background: #fff; overflow-wrap: anywhere }
article > p { margin: 0.15rem 0; font-size: 0.8125rem }
pre { font: inherit; white-space: pre-wrap }
summary, label { font-weight: 500 }
label { display: block; margin-top: 0.75rem }
input, textarea { box-sizing: border-box; display: block; width: 100%; padding: 0.5rem; border: 1px solid #788da2; border-radius: 8px; font: inherit; font-weight: 400 }
button { margin-top: 0.75rem; padding: 0.6rem 1.1rem; border: 0; border-radius: 8px; background: #0369a1; color: #fff; font: inherit }
[role="status"] { padding: 0.75rem 1rem; border-radius: 8px; background: #dff1fc }`;

const form = (summary: string, from: string, action: string, more = "") => `<details>
<summary>${summary}</summary>
<form method="post" enctype="multipart/form-data" action="${action}">
<label>From <input name="from" required value="${escape(from)}"></label>${more}
<label>Text <textarea name="text" rows="4" required></textarea></label>
<label>Files <input name="files" type="file" multiple></label>
<button>Send</button>
</form>
</details>`;

const EML_FORM = `<details>
<summary>Send an .eml file</summary>
<form method="post" enctype="multipart/form-data" action="/eml">
<label>A mail saved from a mail program. It is sent exactly as it is. <input name="eml" type="file" accept=".eml,message/rfc822" required></label>
<button>Send</button>
</form>
</details>`;

export interface Status {
  text: string;
  /** Of the message that holds the mail. */
  url?: string;
}

const statusLine = ({ text, url }: Status) =>
  `<p role="status">${escape(text)}${url ? ` <a href="${escape(url)}">Open it</a>` : ""}</p>`;

function article({ file, mail }: ListedMail) {
  const [to, cc] = [mail.to, mail.cc].map((people) => [people].flat()[0]);
  const facts = {
    From: mail.from?.text,
    To: to?.text,
    Cc: cc?.text,
    Files: mail.attachments.map(({ filename }) => filename).join(", "),
  };
  const lines = Object.entries(facts).flatMap(([name, value]) =>
    value ? `<p>${name}: ${escape(value)}</p>` : [],
  );
  const path = `/mails/${encodeURIComponent(file)}`;
  return `<article>
<h2>${escape(mail.subject ?? "")}</h2>
${lines.join("")}
<p>${mail.date?.toLocaleString("en-US")} · <a href="${path}">Download</a></p>
<pre>${escape(mail.text ?? "")}</pre>
${form("Answer as the recipient", to?.value[0]?.address ?? "", path)}
</article>`;
}

export const mailboxPage = (mails: ListedMail[], olderPath?: string, status?: Status) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Local mailbox</title>
<style>${STYLE}</style>
<main>
<h1>Local mailbox</h1>
<p>Every mail that the site has sent, newest first. None has left this machine. <a href="/">Look again</a></p>
${status ? statusLine(status) : ""}
<article>${form("Write a new mail to the company", "Sample Customer <customer@example.com>", "/", '<label>Subject <input name="subject"></label>')}</article>
<article>${EML_FORM}</article>
${mails.map(article).join("\n") || "<p>Nothing has been sent yet. Send an enquiry, or reply to one in the inbox.</p>"}
${olderPath ? `<p><a href="${olderPath}">Older mails</a></p>` : ""}
</main>
</html>`;
