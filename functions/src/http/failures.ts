import type { ErrorRequestHandler, Request, Response } from "express";
import * as logger from "firebase-functions/logger";
import { HttpError } from "../errors/http-error";

/** Sets the status and headers for any error, and returns what the caller may be told. */
export function prepareFailure(error: unknown, request: Request, response: Response) {
  let failure = new HttpError(500, "An unexpected error occurred. Please try again.");
  if (error instanceof HttpError) failure = error;
  else if (error instanceof URIError) failure = new HttpError(400, "The path is not validly encoded");
  else logger.error("Request failed", { method: request.method, stack: (error as Error).stack });

  const { retryAfterSeconds } = failure.details;
  if (retryAfterSeconds) response.set("Retry-After", String(retryAfterSeconds));
  response.status(failure.status);
  return failure;
}

export const sendFailure: ErrorRequestHandler = (error, request, response, _next) => {
  const { status, message, details } = prepareFailure(error, request, response);
  response.json({ status: status < 500 ? "fail" : "error", message, errors: details.errors });
};
