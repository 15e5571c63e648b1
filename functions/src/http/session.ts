import { parse as parseCookies } from "cookie";
import type { CookieOptions, Request, Response } from "express";
import { getAuth } from "firebase-admin/auth";
import { config } from "../config/config";
import { isOnTeam, SIGNED_IN_HINT_COOKIE } from "../contract/site";
import type { User } from "../contract/user";
import { HttpError } from "../errors/http-error";
import { toUser } from "../users/accounts";
import { isCookieRefusal } from "../users/cookie-refusal";
import { isFactorRequired } from "../users/second-factor";
import { confirmSignIn, findLiveSignIn, SIGN_IN_LIFETIME } from "../users/sign-ins";

/** Hosting passes no other cookie to a function, so this one holds the record's id and Firebase's own cookie. */
const SESSION_COOKIE = "__session";
const COOKIE_VALUE = /^([0-9a-f-]{36})~(.+)$/;

export interface Session {
  user: User;
  signInId: string;
  /** A second factor is required, and this sign-in gave none. */
  mustEnrol: boolean;
  /** By Firestore's clock. */
  checkedAt: Date;
}

function cookieOptions(): CookieOptions {
  return { sameSite: "lax", secure: config().LINKLIGHT_SITE_URL.startsWith("https:") };
}

export async function setSessionCookies(response: Response, signInId: string, idToken: string) {
  const firebaseCookie = await getAuth().createSessionCookie(idToken, { expiresIn: SIGN_IN_LIFETIME });
  const options = { ...cookieOptions(), maxAge: SIGN_IN_LIFETIME };
  response.cookie(SESSION_COOKIE, `${signInId}~${firebaseCookie}`, { ...options, httpOnly: true });
  response.cookie(SIGNED_IN_HINT_COOKIE, "1", options);
}

export function clearSessionCookies(response: Response) {
  response.clearCookie(SESSION_COOKIE, { ...cookieOptions(), httpOnly: true });
  response.clearCookie(SIGNED_IN_HINT_COOKIE, cookieOptions());
}

export function readSessionCookie(request: Request) {
  const value = parseCookies(request.get("Cookie") ?? "")[SESSION_COOKIE] ?? "";
  const [, signInId, firebaseCookie] = COOKIE_VALUE.exec(value) ?? [];
  return signInId && firebaseCookie ? { signInId, firebaseCookie } : undefined;
}

async function findSession(request: Request): Promise<Session | undefined> {
  const cookie = readSessionCookie(request);
  const signIn = cookie && (await findLiveSignIn(cookie.signInId));
  if (!signIn) return undefined;
  try {
    // The cookie's claims are frozen at login, so the role comes from the account as it is now.
    const [token, account, mustEnrol] = await Promise.all([
      getAuth().verifySessionCookie(cookie.firebaseCookie, true),
      getAuth().getUser(signIn.userId),
      !signIn.hasSecondFactor && isFactorRequired(),
    ]);
    if (token.uid !== account.uid) return undefined;
    const user = toUser(account);
    // Given a role since signing in. The sweep must know, in case the role is taken away again.
    if (isOnTeam(user) && !isOnTeam(signIn)) await confirmSignIn(cookie.signInId, user);
    return { user, signInId: cookie.signInId, mustEnrol, checkedAt: signIn.checkedAt };
  } catch (error) {
    if (isCookieRefusal(error)) return undefined;
    throw error;
  }
}

export async function requireSession(request: Request) {
  const session = await findSession(request);
  if (!session) throw new HttpError(401, "You are not signed in");
  return session;
}
