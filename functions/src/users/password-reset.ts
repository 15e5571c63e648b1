import { setTimeout as pause } from "node:timers/promises";
import { getAuth } from "firebase-admin/auth";
import * as logger from "firebase-functions/logger";
import { config } from "../config/config";
import { delivery } from "../config/delivery";
import { HOUR, SECOND } from "../contract/limits";
import { invalid, tooMany } from "../errors/http-error";
import { consumeQuota } from "../limits/quota";
import type { Mail } from "../mail/mailer";
import { sendNow } from "../outbox/lanes";
import { findAccount } from "./accounts";
import { redeemResetCode, sendFirebaseResetMail } from "./identity-toolkit";
import { isLinkDead, noteLink, noteNewPassword } from "./password-record";
import { endUserSignIns } from "./sign-ins";

/** Longer than sending usually takes, so that the wait does not tell whether an account exists. */
const MIN_RESPONSE_TIME = 2 * SECOND;

/** The page waits ten seconds. */
export const MAIL_DEADLINE = 7 * SECOND;

/** Leads to our own page: a reset completed on Firebase's would leave the sign-in records alive until the sweep. */
export async function passwordLink(email: string, siteUrl: string) {
  const code = new URL(await getAuth().generatePasswordResetLink(email)).searchParams.get("oobCode") ?? "";
  await noteLink(email, code);
  return `${siteUrl}/reset-password?${new URLSearchParams({ oobCode: code }).toString()}`;
}

function passwordResetMail(email: string, link: string): Mail {
  return {
    to: [email],
    timeoutMs: MAIL_DEADLINE,
    subject: `Reset your ${config().LINKLIGHT_SITE_NAME} password`,
    text: `Choose a new password here. The link works once, within an hour.\n\n${link}\n\nIf you did not ask for it, nothing has changed.\n`,
  };
}

async function mailResetLink(email: string) {
  const { LINKLIGHT_LIMIT_RESET_ACCOUNT, LINKLIGHT_SITE_URL } = config();
  const quota = { subject: ["reset-account", email], limit: LINKLIGHT_LIMIT_RESET_ACCOUNT, windowMs: HOUR };
  const account = await findAccount(email);
  if (!account || account.disabled) return;
  if (!(await consumeQuota([quota])).isGranted) {
    logger.warn("A password reset mail was not sent: the account is over its limit", { userId: account.uid });
  } else if (delivery().smtp) {
    await sendNow(passwordResetMail(email, await passwordLink(email, LINKLIGHT_SITE_URL)));
  } else await sendFirebaseResetMail(email);
}

export async function requestPasswordReset(email: string, ipAddress: string) {
  const limit = config().LINKLIGHT_LIMIT_RESET_ADDRESS;
  const { isGranted, waitMs } = await consumeQuota([
    { subject: ["reset-address", ipAddress], limit, windowMs: HOUR },
  ]);
  if (!isGranted) throw tooMany("requests", waitMs);

  const logFailure = ({ code }: { code?: string }) => logger.error("A password reset mail failed", { code });
  await Promise.all([mailResetLink(email).catch(logFailure), pause(MIN_RESPONSE_TIME)]);
}

/** Returns the account's address. */
export async function completePasswordReset(code: string, newPassword: string) {
  const email = await redeemResetCode(code);
  const account = email && !(await isLinkDead(email, code)) && (await findAccount(email));
  if (!account || !(await redeemResetCode(code, newPassword))) {
    throw invalid({ code: "This link has expired or has been used already" });
  }
  await Promise.all([noteNewPassword(email), endUserSignIns(account.uid)]);
  return email.toLowerCase();
}
