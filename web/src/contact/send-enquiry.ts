import type { Enquiry } from "@contract/enquiry";
import { checkFileLimits, FORM_FILES } from "@contract/limits";
import type { Extras } from "@contract/message";
import { HONEYPOT_FIELD, SITE_KEY } from "@contract/site";
import type { Confirmation } from "@contract/submission";
import { api, ApiError, withRetries } from "~/api/client";
import { upload } from "~/api/upload";
import { storedValue } from "~/browser/storage";
import { contactForm } from "~/wording/contact";
import { readVisitSource } from "./visit-source";

let hasWoken = false;

/** Kept, through a reload too, until a send is confirmed: an attempt that seemed to fail may have been stored. */
const storedAttempt = storedValue<string>("sessionStorage", "contact-attempt");
let attemptId: string | undefined;

/** A cold function can take five seconds, which is better spent while the visitor types. */
export function wakeApi() {
  if (hasWoken) return;
  hasWoken = true;
  api("GET /health").catch(() => undefined);
}

/** Reads each file first: one that has been moved or edited since would look like a failure of the network. */
async function toFormData(files: File[], fields: object) {
  const refusal = (problem: string) => new ApiError(400, problem, { files: problem });
  const excess = checkFileLimits(files, FORM_FILES);
  if (excess) throw refusal(excess);

  const form = new FormData();
  for (const [name, value] of Object.entries(fields))
    if (value) form.set(name, typeof value === "string" ? value : JSON.stringify(value));
  for (const file of files) {
    const bytes = await file.arrayBuffer().catch(() => {
      throw refusal(contactForm.unreadable(file.name));
    });
    form.append("files", new Blob([bytes], { type: file.type }), file.name);
  }
  return form;
}

/**
 * Resolves only for a stored message. The API takes a repeat as the same message. `onProgress` gets the share of the
 * files that has left, or nothing for another try.
 */
export async function sendEnquiry(
  enquiry: Enquiry & Partial<Extras> & { topicId?: string },
  honeypot: string,
  files: File[],
  onProgress: (percent?: number) => void,
) {
  attemptId ??= storedAttempt.read() ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  storedAttempt.write(attemptId);
  const body = {
    ...enquiry,
    attemptId,
    websiteId: SITE_KEY,
    source: readVisitSource(),
    [HONEYPOT_FIELD]: honeypot,
  } as const;
  const form = files.length > 0 && (await toFormData(files, body));
  const post = async () =>
    form
      ? upload<Confirmation>("/messages/with-files", form, onProgress)
      : (await api("POST /messages", { body })).data;
  const data: Confirmation = await withRetries(post, onProgress);
  if (!data?.id) throw new ApiError(200);
  storedAttempt.write((attemptId = undefined));
  return data;
}
