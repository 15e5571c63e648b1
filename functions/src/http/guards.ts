import { createHash, timingSafeEqual } from "node:crypto";
import type { Request, RequestHandler } from "express";
import { config, readOrigins } from "../config/config";
import { VERSION, VERSION_HEADER } from "../contract/site";
import { HttpError } from "../errors/http-error";

/** Without `private, no-store` the CDN would keep a 404 for ten minutes, and drop Set-Cookie. */
export const setCommonHeaders: RequestHandler = (_request, response, next) => {
  response.set({
    "Cache-Control": "private, no-store",
    "X-Content-Type-Options": "nosniff",
    [VERSION_HEADER]: VERSION,
  });
  next();
};

/** Host is the function's own name in production, so Origin is held against a list instead. */
export const refuseForeignOrigins: RequestHandler = (request, _response, next) => {
  const origin = request.get("Origin");
  if (origin && request.get("Sec-Fetch-Site") !== "same-origin") {
    const { LINKLIGHT_SITE_URL, LINKLIGHT_ORIGINS } = config();
    const own = readOrigins(`${LINKLIGHT_SITE_URL},${LINKLIGHT_ORIGINS}`);
    if (!own.some((entry) => entry.origin === origin))
      throw new HttpError(403, "Requests from other sites are not accepted");
  }
  next();
};

const hashed = (text: string) => createHash("sha256").update(text).digest();

export function hasBearerToken(request: Request, secret: string | undefined) {
  const given = /^Bearer +(.+)$/i.exec(request.get("Authorization") ?? "")?.[1];
  return Boolean(secret && given && timingSafeEqual(hashed(given), hashed(secret)));
}
