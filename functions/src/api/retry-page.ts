import escape from "escape-html";
import { config } from "../config/config";
import { endpoints } from "../contract/endpoints";
import { API_BASE } from "../contract/site";
import type { HttpError } from "../errors/http-error";

const LABELS = {
  firstName: "First name",
  lastName: "Last name",
  company: "Company",
  email: "Email",
  phone: "Phone (optional)",
  topic: "Topic (optional)",
  description: "Message",
};

const STYLE = `
body { max-width: 36rem; margin: 3rem auto; padding: 0 1.25rem; font: 1rem/1.55 system-ui, sans-serif; color: #071a2e }
h1 { font-weight: 500; letter-spacing: -0.03em }
a { color: #0369a1 }
label { display: block; margin-top: 1rem; font-weight: 500 }
input, textarea { box-sizing: border-box; width: 100%; padding: 0.7rem; border: 1px solid #788da2; border-radius: 8px; font: inherit }
[aria-invalid] { border: 2px solid #b42318 }
[role="alert"] { padding: 0.75rem 1rem; border-radius: 8px; background: #fef1f0; color: #b42318 }
button { margin-top: 1.5rem; padding: 0.8rem 1.4rem; border: 0; border-radius: 8px; background: #0369a1; color: #fff; font: inherit }`;

function field(name: string, label: string, typed: unknown, isInvalid: boolean) {
  const value = escape(typeof typed === "string" ? typed : "");
  const attributes = `id="${name}" name="${name}"${isInvalid ? ' aria-invalid="true"' : ""}`;
  const control =
    name === "description"
      ? `<textarea ${attributes} rows="8">${value}</textarea>`
      : `<input ${attributes} value="${value}">`;
  return `<label for="${name}">${label}</label>${control}`;
}

/** What a visitor without JavaScript sees when sending fails: the cause, and their words ready to send again. */
export function retryPage({ message, details: { errors = {} } }: HttpError, typed: Record<string, unknown>) {
  const name = escape(config().LINKLIGHT_SITE_NAME);
  const phone = config().LINKLIGHT_SITE_PHONE;
  const digits = phone.replace(/\D/g, "");
  const fields = Object.entries(LABELS).map(([key, label]) => field(key, label, typed[key], key in errors));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'">
<title>Failed to send message | ${name}</title>
<style>${STYLE}</style>
<main>
<a href="/">${name}</a>
<h1>Failed to send message.</h1>
<p role="alert">${escape(message)}</p>
<form method="post" action="${API_BASE}${endpoints.sendMessage.path}">
${fields.join("\n")}
<button>Send message</button>
</form>
<p>Or call <a href="tel:+${digits}">${escape(phone)}</a>, or <a href="https://wa.me/${digits}">chat on WhatsApp</a>.</p>
</main>
</html>`;
}
