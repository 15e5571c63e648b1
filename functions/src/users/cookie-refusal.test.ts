import { FirebaseAuthError } from "firebase-admin/auth";
import { expect, test } from "vitest";
import { isCookieRefusal } from "./cookie-refusal";

test.each([
  ["session-cookie-expired", "Firebase session cookie has expired.", true],
  ["session-cookie-revoked", "The Firebase session cookie has been revoked.", true],
  ["user-not-found", "There is no user record.", true],
  ["argument-error", "Firebase session cookie has invalid signature.", true],
  ["argument-error", "Error fetching public keys for Google certs: Unavailable", false],
  ["argument-error", "Error while making request: socket hang up. Error code: ECONNRESET", false],
  ["insufficient-permission", "The credential has insufficient permission.", false],
  ["internal-error", "An internal error has occurred.", false],
])("%s (%s) is a refusal: %s", (code, message, expected) => {
  expect(isCookieRefusal(new FirebaseAuthError({ code, message }))).toBe(expected);
});
