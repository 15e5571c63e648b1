import { config } from "../config/config";
import { MINUTE, SECOND } from "../contract/limits";
import { HttpError, tooMany } from "../errors/http-error";

interface IdentityResponse {
  idToken?: string;
  localId?: string;
  email?: string;
  error?: { message: string };
}

// Production says the first for any bad sign-in; the emulator says which part was wrong.
const WRONG_CREDENTIALS = [
  "INVALID_LOGIN_CREDENTIALS",
  "EMAIL_NOT_FOUND",
  "INVALID_PASSWORD",
  "INVALID_EMAIL",
  "USER_DISABLED",
];
const BAD_RESET_CODE = ["INVALID_OOB_CODE", "EXPIRED_OOB_CODE", "EMAIL_NOT_FOUND", "USER_DISABLED"];

/** Returns the answer, or undefined for one of the `expected` refusals. */
function readIdentityResponse(response: IdentityResponse, expected: string[]) {
  if (!response.error) return response;
  // Some codes are followed by " : " and an explanation.
  const [code = ""] = response.error.message.split(" : ");
  if (expected.includes(code)) return undefined;
  if (code === "TOO_MANY_ATTEMPTS_TRY_LATER") throw tooMany("attempts", 15 * MINUTE);
  throw new Error(`Firebase Auth answered ${code}`);
}

export function readSignIn(response: IdentityResponse) {
  const accepted = readIdentityResponse(response, WRONG_CREDENTIALS);
  if (!accepted) return undefined;
  const { idToken, localId } = accepted;
  if (!idToken || !localId)
    throw new HttpError(403, "This account has a second factor, which this site cannot ask for");
  return { idToken, userId: localId };
}

/** Firebase Auth's REST API, for what the Admin SDK cannot do. */
async function call(method: string, body: object) {
  const emulator = process.env.FIREBASE_AUTH_EMULATOR_HOST;
  const base = emulator
    ? `http://${emulator}/identitytoolkit.googleapis.com`
    : "https://identitytoolkit.googleapis.com";
  const response = await fetch(`${base}/v1/accounts:${method}?key=${config().LINKLIGHT_WEB_API_KEY}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(8 * SECOND),
  });
  return (await response.json()) as IdentityResponse;
}

export async function signInAtFirebase(email: string, password: string) {
  return readSignIn(await call("signInWithPassword", { email, password, returnSecureToken: true }));
}

export async function sendFirebaseResetMail(email: string) {
  readIdentityResponse(
    await call("sendOobCode", { requestType: "PASSWORD_RESET", email }),
    WRONG_CREDENTIALS,
  );
}

/** Returns the account's address, or undefined if the code is no good. Without a password, the code stays unused. */
export async function redeemResetCode(oobCode: string, passwordHash?: string) {
  const response = await call("resetPassword", { oobCode, newPassword: passwordHash });
  return readIdentityResponse(response, BAD_RESET_CODE)?.email;
}
