import type { Request, RequestHandler } from "express";
import * as z from "zod/mini";
import { endpoints } from "../contract/endpoints";
import { MAX_LENGTH } from "../contract/limits";
import { SENT_PAGE, readUtm } from "../contract/site";
import { readMultipart, type Multipart } from "../http/body";
import { prepareFailure } from "../http/failures";
import { refuseForeignOrigins, refuseLargeBodies } from "../http/guards";
import { isReference } from "../messages/new-message";
import { retryPage } from "../pages/retry-page";
import { sentPage } from "../pages/sent-page";
import { receiveWithFiles } from "./form-with-files";

const takesFiles = (request: Request) => request.path.endsWith(endpoints.sendMessageWithFiles.path);

/** Only a browser asks for HTML by name. */
function isPlainForm(request: Request) {
  if (!takesFiles(request)) return request.is("urlencoded") && request.accepts("html", "json") === "html";
  return request.is("multipart") && request.accepts("json", "html") === "html";
}

/** With no script to fill them in, the topic, course date and campaign are read from the form's own address. */
function withReferrerDetails(request: Request, fields: Multipart["fields"]) {
  const parameters = new URLSearchParams(URL.parse(request.get("Referer") ?? "")?.search);
  // A date belongs to its course, so it goes if the visitor chose another topic.
  const keepsTopic = !fields.topic || fields.topic === parameters.get("topic");
  const courseDate = z.iso.date().safeParse(parameters.get("date")).data;
  return {
    ...(keepsTopic &&
      courseDate && { courseDate, coursePlace: parameters.get("place")?.slice(0, MAX_LENGTH.place) }),
    ...fields,
    topic: fields.topic || parameters.get("topic"),
    source: { utm: readUtm(parameters) },
  };
}

/** The contact form with JavaScript off. The redirect keeps a reload from posting again. */
export const receivePlainForm: RequestHandler = async (request, response, next) => {
  if (!isPlainForm(request)) return next();
  let typed = {};
  let hadFiles = false;
  try {
    // First, since another site must not be able to show its own words in our form.
    refuseForeignOrigins(request, response, () => {});
    const { fields, uploads } = takesFiles(request)
      ? await readMultipart(request)
      : { fields: request.body as Multipart["fields"], uploads: [] };
    typed = withReferrerDetails(request, fields);
    hadFiles = uploads.length > 0;
    if (!takesFiles(request)) refuseLargeBodies(request, response, () => {});

    const { reference, filesLeftOut } = await receiveWithFiles(request, typed, uploads);
    response.redirect(303, `${SENT_PAGE}?reference=${reference}${filesLeftOut ? "&files=left-out" : ""}`);
  } catch (error) {
    response.type("html").send(retryPage(prepareFailure(error, request, response), typed, hadFiles));
  }
};

/** Anyone can write this address, so only what looks like a reference is shown. */
export const showSentPage: RequestHandler = ({ query: { reference, files } }, response) => {
  if (typeof reference === "string" && isReference(reference))
    response.type("html").send(sentPage(reference, files === "left-out"));
  else response.redirect(303, "/contact");
};
