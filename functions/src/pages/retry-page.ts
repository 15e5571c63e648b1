import escape from "escape-html";
import { config } from "../config/config";
import { published } from "../config/published";
import { endpoints } from "../contract/endpoints";
import { phoneLinks } from "../contract/phone";
import { API_BASE } from "../contract/site";
import type { HttpError } from "../errors/http-error";
import { page } from "./page";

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
