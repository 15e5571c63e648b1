import { setTimeout as pause } from "node:timers/promises";
import * as logger from "firebase-functions/logger";
import { config, delivery } from "../config/config";
import { HOUR, SECOND } from "../contract/durations";
import { invalid, tooMany } from "../errors/http-error";
import { takeFrom } from "../limits/quota";
import { sendMail, type Mail } from "../mail/mailer";
import { findAccount, passwordLink } from "./accounts";
import { redeemResetCode, sendFirebaseResetMail } from "./identity-toolkit";
import { endSignInsOf } from "./sign-ins";

/** Longer than sending usually takes, so that the wait does not tell whether an account exists. */
const LEAST_RESPONSE_TIME = 2 * SECOND;

function passwordResetMail(email: string, link: string): Mail {
  return {
    to: [email],
    subject: `Reset your ${config().LINKLIGHT_SITE_NAME} password`,
    text: `Choose a new password here. The link works once.\n\n${link}\n\nIf you did not ask for it, nothing has changed.\n`,
  };
}

async function mailResetLink(email: string) {
  const { LINKLIGHT_LIMIT_RESET_ACCOUNT, LINKLIGHT_SITE_URL } = config();
  const quota = { subject: ["reset-account", email], limit: LINKLIGHT_LIMIT_RESET_ACCOUNT, windowMs: HOUR };
  if (!(await findAccount(email)) || !(await takeFrom([quota])).isGranted) return;
  if (delivery().smtp)
    await sendMail(passwordResetMail(email, await passwordLink(email, LINKLIGHT_SITE_URL)));
  else await sendFirebaseResetMail(email);
}

export async function requestPasswordReset(email: string, address: string) {
  const limit = config().LINKLIGHT_LIMIT_RESET_ADDRESS;
  const { isGranted, waitMs } = await takeFrom([
    { subject: ["reset-address", address], limit, windowMs: HOUR },
  ]);
  if (!isGranted) throw tooMany("requests", waitMs);

  const logFailure = ({ code }: { code?: string }) => logger.error("A password reset mail failed", { code });
  await Promise.all([mailResetLink(email).catch(logFailure), pause(LEAST_RESPONSE_TIME)]);
}

export async function completePasswordReset(code: string, newPassword: string) {
  const email = await redeemResetCode(code, newPassword);
  const account = email && (await findAccount(email));
  if (!account) throw invalid({ code: "This link has expired or has been used already" });
  await endSignInsOf(account.uid);
}
