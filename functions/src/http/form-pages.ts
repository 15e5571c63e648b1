import escape from "escape-html";
import { config } from "../config/config";
import { published } from "../config/published";
import { endpoints } from "../contract/endpoints";
import { FILES_LEFT_OUT } from "../contract/limits";
import { phoneLinks } from "../contract/phone";
import { API_BASE } from "../contract/site";
import type { HttpError } from "../errors/http-error";

const STYLE = `
body { margin: 0; font: 1rem/1.55 system-ui, sans-serif; color: var(--color-ink, #222) }
header { background: var(--color-ink, #222); color: #fff }
header > *, main { box-sizing: border-box; max-width: 38rem; margin: 0 auto; padding: 1.25rem }
header a { display: flex; gap: 0.6rem; align-items: center; color: inherit; font-size: 1.3rem; font-weight: 600; text-decoration: none }
header img { border-radius: 7px }
h1 { padding-block: 2rem 3rem; font-size: clamp(2rem, 6vw, 3rem); font-weight: 500; line-height: 1.05; letter-spacing: -0.04em }
a { display: inline-block; color: var(--color-action, #222) }
code { padding: 0.15em 0.4em; border-radius: 5px; background: var(--color-tint); font-size: 1.125rem; white-space: nowrap; user-select: all }
label { display: block; margin-top: 1rem; font-weight: 500 }
input, textarea { box-sizing: border-box; width: 100%; padding: 0.7rem; border: 1px solid #788da2; border-radius: 8px; font: inherit }
[aria-invalid] { border: 2px solid #b42318 }
[role="alert"] { padding: 0.75rem 1rem; border-radius: 8px; background: #fef1f0; color: #b42318 }
button, .button { display: inline-block; margin: 1.5rem 1rem 0 0; padding: 0.8rem 1.4rem; border: 0; border-radius: 8px; background: var(--color-action, #222); color: #fff; font: inherit; text-decoration: none }`;

/** The frame of the pages that answer a form sent without JavaScript. `heading` and `body` are HTML. */
function page(heading: string, body: string) {
  const { LINKLIGHT_SITE_NAME, LINKLIGHT_SITE_LOCALE } = config();
  const name = escape(LINKLIGHT_SITE_NAME);
  return `<!doctype html>
<html lang="${escape(LINKLIGHT_SITE_LOCALE)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'">
<title>${heading.replace(/[.!]$/, "")} | ${name}</title>
<link rel="stylesheet" href="/theme.css">
<style>${STYLE}</style>
<header>
<a href="/"><img src="/apple-touch-icon.png" alt="" width="30" height="30">${name}</a>
<h1>${heading}</h1>
</header>
<main>
${body}
</main>
</html>`;
}

export const sentPage = (reference: string, areFilesLeftOut: boolean) =>
  page(
    "Message sent successfully!",
    `<p>We will read it and reply by email.</p>
${areFilesLeftOut ? `<p role="alert">${FILES_LEFT_OUT}</p>` : ""}
<p>Your reference is <code translate="no">${escape(reference)}</code></p>
<a class="button" href="/">Back to the home page</a>`,
  );

const LABELS = {
  firstName: "First name",
  lastName: "Last name",
  company: "Company",
  email: "Email",
  phone: "Phone (optional)",
  topic: "Topic (optional)",
  description: "Message",
};

/** Only for a request for places. */
const COURSE_LABELS = {
  courseDate: "First day of the course",
  coursePlace: "Place",
  coursePeople: "Number of people",
};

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
export function retryPage(
  { message, details: { errors = {} } }: HttpError,
  typed: Record<string, unknown>,
  hadFiles: boolean,
) {
  const phone = config().LINKLIGHT_SITE_PHONE;
  const links = phoneLinks(phone);
  const { whatsApp = links?.whatsApp } = published() ?? {};
  const chat = whatsApp ? `, or <a href="${escape(whatsApp)}">chat on WhatsApp</a>` : "";
  const otherWays = links ? `<p>Or call <a href="${links.dial}">${escape(phone)}</a>${chat}.</p>` : "";
  const fields = Object.entries({
    ...LABELS,
    ...([typed.courseDate, typed.coursePeople].some(Boolean) && COURSE_LABELS),
  }).map(([key, label]) => field(key, label, typed[key], key in errors));
  return page(
    "Failed to send message.",
    `<p role="alert">${escape(message)}</p>
<form method="post" enctype="multipart/form-data" action="${API_BASE}${endpoints.sendMessageWithFiles.path}">
${fields.join("\n")}
<label for="files">Files (${hadFiles ? "please choose them again" : "optional"})</label>
<input id="files" name="files" type="file" multiple${"files" in errors ? ' aria-invalid="true"' : ""}>
<button>Send message</button>
</form>
${otherWays}`,
  );
}
