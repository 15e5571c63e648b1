import { FirebaseAuthError } from "firebase-admin/auth";

const SESSION_ENDED_CODES = [
  "auth/session-cookie-expired",
  "auth/session-cookie-revoked",
  "auth/user-disabled",
  "auth/user-not-found",
];

/** The SDK gives a forged cookie and a failure to fetch Google's keys one code. Only the message differs. */
const KEYS_UNREACHABLE = /^Error (fetching public keys|while making request)/;

/** Whether Firebase turned the cookie down, as opposed to failing. An outage must not sign anyone out. */
export function isCookieRefusal(error: unknown) {
  if (!(error instanceof FirebaseAuthError)) return false;
  if (error.code === "auth/argument-error") return !KEYS_UNREACHABLE.test(error.message);
  return SESSION_ENDED_CODES.includes(error.code);
}
