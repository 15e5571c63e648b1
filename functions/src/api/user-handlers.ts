import type { Request } from "express";
import { getAuth } from "firebase-admin/auth";
import { config } from "../config/config";
import { ACCOUNT_HEADER, KNOWN_DEVICE_HEADER } from "../contract/site";
import type { User } from "../contract/user";
import { HttpError, invalid } from "../errors/http-error";
import { getClientIp } from "../http/request";
import type { Handlers } from "../http/route";
import { clearSessionCookies, readSessionCookie, setSessionCookies, type Session } from "../http/session";
import { signalTeamChange } from "../store/settings";
import { toUser } from "../users/accounts";
import { attemptPassword, knownDeviceToken } from "../users/password-attempts";
import { noteNewPassword } from "../users/password-record";
import { checkResetLink, completePasswordReset, requestPasswordReset } from "../users/password-reset";
import { checkPassword, replaceWithHash, setPassword } from "../users/passwords";
import { createReaderToken } from "../users/readers";
import {
  beginFactor,
  confirmFactor,
  demandCode,
  describeFactor,
  isFactorRequired,
  removeFactor,
} from "../users/second-factor";
import { confirmSignIn, endSignIn, endUserSignIns, recordSignIn } from "../users/sign-ins";

const identifyCaller = (request: Request) => ({
  ipAddress: getClientIp(request),
  device: request.get(KNOWN_DEVICE_HEADER),
});

const wrongCredentials = () => new HttpError(401, "Incorrect email or password");

const oneUser = (user: User, mustEnrol = false) => ({
  data: { user: { ...user, ...(mustEnrol && { mustEnrol }) } },
});

function emulatorHosts() {
  const { FIREBASE_AUTH_EMULATOR_HOST: auth, FIRESTORE_EMULATOR_HOST: direct } = process.env;
  return auth && direct ? { auth, firestore: process.env.LINKLIGHT_FIRESTORE_GATEWAY ?? direct } : null;
}

export async function grantInboxAccess({ user, signInId, checkedAt }: Session) {
  return {
    token: await createReaderToken(user, signInId),
    issuedAt: checkedAt.toISOString(),
    projectId: config().GCLOUD_PROJECT,
    apiKey: config().LINKLIGHT_WEB_API_KEY,
    emulators: emulatorHosts(),
  };
}

export const userHandlers = {
  async login({ request, response, body }) {
    const email = body.email.toLowerCase();
    const checked = await attemptPassword(identifyCaller(request), email, body.password);
    if (!checked) throw wrongCredentials();
    const user = toUser(await getAuth().getUser(checked.userId));
    const gaveCode = await demandCode(user, body.code, 401);
    // This revokes what came before, so it waits for the code, and the cookie and the record wait for it.
    const signIn = checked.isUnhashed ? await replaceWithHash(email, body.password) : checked;
    if (!signIn) throw wrongCredentials();

    const replaced = readSessionCookie(request);
    if (replaced) await endSignIn(replaced.signInId);
    await setSessionCookies(response, await recordSignIn(user, gaveCode), signIn.idToken);
    response.set(KNOWN_DEVICE_HEADER, await knownDeviceToken(email));
    return oneUser(user, !gaveCode && (await isFactorRequired()));
  },

  async logout({ request, response }) {
    const cookie = readSessionCookie(request);
    if (cookie) await endSignIn(cookie.signInId);
    clearSessionCookies(response);
  },

  async logoutOthers({ session }) {
    return { data: { ended: await endUserSignIns(session.user.id, { except: session.signInId }) } };
  },

  getMe: ({ session }) => oneUser(session.user, session.mustEnrol),

  async updateMe({ session, body }) {
    const account = await getAuth().updateUser(session.user.id, { displayName: body.name });
    await signalTeamChange();
    return oneUser(toUser(account));
  },

  async changePassword({ request, response, session: { user, signInId }, body }) {
    if (!(await attemptPassword(identifyCaller(request), user.email, body.currentPassword))) {
      throw invalid({ currentPassword: "Current password is incorrect" });
    }
    await setPassword(user.id, body.newPassword);
    await Promise.all([
      confirmSignIn(signInId, user),
      noteNewPassword(user.email),
      endUserSignIns(user.id, { except: signInId }),
    ]);
    response.set(KNOWN_DEVICE_HEADER, await knownDeviceToken(user.email));
    // Firebase has just revoked this device's cookie along with the others.
    const renewed = await checkPassword(user.email, body.newPassword);
    if (renewed) await setSessionCookies(response, signInId, renewed.idToken);
  },

  forgotPassword: ({ request, body }) => requestPasswordReset(body.email.toLowerCase(), getClientIp(request)),

  checkResetLink: async ({ body }) => void (await checkResetLink(body.code)),

  async resetPassword({ response, body }) {
    const email = await completePasswordReset(body.code, body.newPassword);
    // The token gets this browser in even while its network is over its limit.
    response.set({
      [KNOWN_DEVICE_HEADER]: await knownDeviceToken(email),
      [ACCOUNT_HEADER]: encodeURIComponent(email),
    });
  },

  getSecondFactor: async ({ session }) => ({ data: await describeFactor(session.user.id) }),

  async beginSecondFactor({ request, session, body }) {
    if (!(await attemptPassword(identifyCaller(request), session.user.email, body.password)))
      throw invalid({ password: "Password is incorrect" });
    return { data: await beginFactor(session, body.code) };
  },

  confirmSecondFactor: async ({ session, body }) => ({
    data: { recoveryCodes: await confirmFactor(session, body.code) },
  }),

  removeSecondFactor: ({ session, body }) => removeFactor(session, body.code),
} satisfies Partial<Handlers>;
