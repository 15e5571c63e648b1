import { createHmac } from "node:crypto";
import { getAuth } from "firebase-admin/auth";
import * as logger from "firebase-functions/logger";
import { HttpError } from "../errors/http-error";
import { signInAtFirebase } from "./identity-toolkit";
import { wasLockedSince, withPasswordLock } from "./password-record";

// Anyone can call Firebase Auth, where a password alone could change an account or delete it. So Firebase is given a
// keyed hash, and the password itself opens only our sign-in, which asks for the second factor.

/** The first deploy makes this secret, and nothing replaces it: every password depends on it. */
export const PASSWORD_KEY_SECRET = "LINKLIGHT_PASSWORD_KEY";

/** Has each kind of character that a project's password policy can ask for. */
const POLICY_SUFFIX = "aA1!";

export function hashPassword(password: string, key = process.env[PASSWORD_KEY_SECRET]) {
  if (key) return createHmac("sha256", key).update(password).digest("base64url") + POLICY_SUFFIX;
  const problem = `No password can be checked or set, because the secret ${PASSWORD_KEY_SECRET} is missing`;
  logger.error(problem);
  throw new HttpError(500, `${problem}. Whoever runs the site must deploy it again`);
}

/** Gives nothing for a wrong password. One that was set elsewhere, such as in the console, `isUnhashed` at Firebase. */
export async function checkPassword(email: string, password: string) {
  const startedAt = Date.now();
  async function tryPassword(isUnhashed: boolean) {
    const signIn = await signInAtFirebase(email, isUnhashed ? password : hashPassword(password));
    return signIn && { ...signIn, isUnhashed };
  }
  const signIn = (await tryPassword(false)) ?? (await tryPassword(true));
  // Another sign-in may have put the hash in its place between those two tries.
  return !signIn && (await wasLockedSince(email, startedAt)) ? tryPassword(false) : signIn;
}

/** Firebase then revokes every token of the account. */
export const setPassword = (userId: string, password: string) =>
  getAuth().updateUser(userId, { password: hashPassword(password) });

/** Puts a password's hash in its place, and signs in afresh. Gives nothing if the password has changed meanwhile. */
export function replaceWithHash(email: string, password: string) {
  // Only one of two sign-ins may do it, or the second would revoke the first.
  return withPasswordLock(email, async () => {
    const unhashed = await signInAtFirebase(email, password);
    if (unhashed) await setPassword(unhashed.userId, password);
    return signInAtFirebase(email, hashPassword(password));
  });
}
