import type { Enquiry } from "@contract/enquiry";
import { SITE_KEY, TRAP_FIELD } from "@contract/site";
import { ApiError } from "~/api/api-error";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { storedValue } from "~/browser/stored-value";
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

/** Resolves to the reference only for a stored message. The API takes a repeat as the same message. */
export async function sendEnquiry(
  enquiry: Enquiry & { topicId?: string },
  trap: string,
  onRetry: () => void,
) {
  attemptId ??= storedAttempt.read() ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  storedAttempt.write(attemptId);
  const body = {
    ...enquiry,
    attemptId,
    websiteId: SITE_KEY,
    source: readVisitSource(),
    [TRAP_FIELD]: trap,
  } as const;
  const { data } = await withRetries(() => api("POST /messages", { body }), onRetry);
  if (!data?.id) throw new ApiError(200);
  storedAttempt.write((attemptId = undefined));
  return data.reference;
}
