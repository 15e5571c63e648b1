import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { getAuth } from "firebase-admin/auth";
import * as logger from "firebase-functions/logger";
import { config } from "../config/config";
import { delivery } from "../config/delivery";
import { HOUR, SECOND } from "../contract/limits";
import { errorMessage, invalid, tooMany } from "../errors/http-error";
import { consumeQuota } from "../limits/quota";
import type { Connection } from "../mail/mailer";
import type { Result } from "../outbox/delivery";
import { enqueue, type JobOfKind } from "../outbox/queue";
import { retryOnConflict } from "../store/optimistic";
import { signalTeamChange } from "../store/settings";
import { findAccount } from "./accounts";
import { redeemResetCode, sendFirebaseResetMail } from "./identity-toolkit";
import {
  isLinkDead,
  noteLink,
  noteLinkFailure,
  noteNewPassword,
  passwordGeneration,
} from "./password-record";
import { hashPassword } from "./passwords";
import { endUserSignIns } from "./sign-ins";

/** Longer than queuing a mail takes, so that the wait does not tell whether an account exists. */
const MIN_RESPONSE_TIME = 2 * SECOND;

/** After this, nobody is waiting for the mail any more. */
const RETRY_TIME = HOUR;

/** Leads to our own page: a reset completed on Firebase's would leave the sign-in records alive until the sweep. */
export async function passwordLink(email: string, siteUrl: string) {
  const code = new URL(await getAuth().generatePasswordResetLink(email)).searchParams.get("oobCode") ?? "";
  await noteLink(email, code);
  return `${siteUrl}/reset-password?${new URLSearchParams({ oobCode: code }).toString()}`;
}

async function mailResetLink(email: string, { send }: Connection) {
  if (!delivery().smtp) return sendFirebaseResetMail(email);
  const { LINKLIGHT_SITE_NAME: site, LINKLIGHT_SITE_URL: url } = config();
  const link = await passwordLink(email, url);
  const { missed } = await send({
    to: [email],
    subject: `Reset your ${site} password`,
    text: `Choose a new password here. The link works once, within an hour.\n\n${link}\n\nIf you did not ask for it, nothing has changed.\n`,
  });
  if (missed[0]) throw new Error(missed[0].reason);
}

/** The link is made only now, so that it is never stored. A failure is kept for the admins, who alone may hear of it. */
export async function sendResetMail(job: JobOfKind<"reset">, connection: Connection): Promise<Result> {
  const [account] = (await getAuth().getUsers([{ uid: job.userId }])).users;
  const email = !account?.disabled && account?.email;
  if (!email || job.until < Date.now() || job.generation < (await passwordGeneration(email)))
    return { state: "skipped" };
  const failure = await mailResetLink(email, connection).then(() => null, errorMessage);
  await noteLinkFailure(email, failure);
  await signalTeamChange();
  return { state: failure === null ? "sent" : "failed", detail: failure };
}

async function queueResetMail(email: string) {
  const limit = config().LINKLIGHT_LIMIT_RESET_ACCOUNT;
  const account = await findAccount(email);
  if (!account || account.disabled) return;
  const userId = account.uid;
  if (!(await consumeQuota([{ subject: ["reset-account", email], limit, windowMs: HOUR }])).isGranted)
    return logger.warn("A password reset mail was not sent: the account is over its limit", { userId });
  const [generation, until] = [await passwordGeneration(email), Date.now() + RETRY_TIME];
  await retryOnConflict((writes) =>
    enqueue(writes, { kind: "reset", id: randomUUID(), userId, generation, until }),
  );
}

/** The outbox sends the mail, so that neither a slow server nor a refusal tells the caller that an account exists. */
export async function requestPasswordReset(email: string, ipAddress: string) {
  const limit = config().LINKLIGHT_LIMIT_RESET_ADDRESS;
  const { isGranted, waitMs } = await consumeQuota([
    { subject: ["reset-address", ipAddress], limit, windowMs: HOUR },
  ]);
  if (!isGranted) throw tooMany("requests", waitMs);
  await Promise.all([queueResetMail(email), pause(MIN_RESPONSE_TIME)]);
}

const deadLink = () => invalid({ code: "This link has expired or has been used already" });

/** Refuses a link that no longer works, and leaves one that does unused. */
export async function checkResetLink(code: string) {
  const email = await redeemResetCode(code);
  const account = email && !(await isLinkDead(email, code)) && (await findAccount(email));
  if (!account) throw deadLink();
  return { userId: account.uid, email: email.toLowerCase() };
}

/** Returns the account's address. */
export async function completePasswordReset(code: string, newPassword: string) {
  const { userId, email } = await checkResetLink(code);
  if (!(await redeemResetCode(code, hashPassword(newPassword)))) throw deadLink();
  await Promise.all([noteNewPassword(email), endUserSignIns(userId)]);
  return email;
}
