import type { ErrorRequestHandler, Request, RequestHandler } from "express";
import { endpoints } from "../contract/endpoints";
import { API_BASE, SENT_PAGE, UTM_NAMES } from "../contract/site";
import { submissionSchema } from "../contract/submission";
import { clientAddress } from "../http/client-address";
import { prepareFailure } from "../http/failures";
import { validate } from "../http/route";
import { receive } from "../messages/intake";
import { isReference } from "../messages/new-message";
import { retryPage } from "../pages/retry-page";
import { sentPage } from "../pages/sent-page";

function isPlainForm(request: Request) {
  return (
    request.originalUrl === API_BASE + endpoints.sendMessage.path &&
    request.is("urlencoded") &&
    request.accepts("html", "json") === "html"
  );
}

/** With no script to fill them in, the topic and campaign are read from the form's own address. */
function withReferrerDetails(request: Request) {
  const fields = request.body as Record<string, unknown>;
  const parameters = URL.parse(request.get("Referer") ?? "")?.searchParams;
  const utm = UTM_NAMES.flatMap((name) => {
    const value = parameters?.get(`utm_${name}`);
    return value ? [[name, value] as const] : [];
  });
  return {
    ...fields,
    topic: fields.topic || parameters?.get("topic"),
    source: { utm: Object.fromEntries(utm) },
  };
}

/** The contact form with JavaScript off. The redirect keeps a reload from posting again. */
export const receivePlainForm: RequestHandler = async (request, response, next) => {
  if (!isPlainForm(request)) return next();
  const submission = validate(submissionSchema, withReferrerDetails(request));
  const { reference } = await receive(submission, clientAddress(request));
  response.redirect(303, `${SENT_PAGE}?reference=${reference}`);
};

/** Anyone can write this address, so only what looks like a reference is shown. */
export const showSentPage: RequestHandler = ({ query: { reference } }, response) => {
  if (typeof reference === "string" && isReference(reference))
    response.type("html").send(sentPage(reference));
  else response.redirect(303, "/contact");
};

export const sendPlainFormFailure: ErrorRequestHandler = (error, request, response, next) => {
  if (!isPlainForm(request)) return next(error);
  const failure = prepareFailure(error, request, response);
  // Another site must not be able to show its own words in our form.
  const typed = failure.status === 403 ? {} : withReferrerDetails(request);
  response.type("html").send(retryPage(failure, typed));
};
