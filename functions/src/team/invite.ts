import { config } from "../config/config";
import { delivery } from "../config/delivery";
import type { Invitation } from "../contract/team";
import type { User } from "../contract/user";
import { HttpError } from "../errors/http-error";
import { forHeader, sendMail } from "../mail/mailer";
import { audit } from "../store/audit-log";
import { sendFirebaseResetMail } from "../users/identity-toolkit";
import { MAIL_DEADLINE, passwordLink } from "../users/password-reset";
import { makeMember } from "../users/roles";

async function mailInvitation(email: string, by: User) {
  if (!delivery().smtp) return sendFirebaseResetMail(email);
  const { LINKLIGHT_SITE_NAME: site, LINKLIGHT_SITE_URL: url } = config();
  const text =
    `${forHeader(by.name)} has invited you to work on ${site}'s enquiries. Choose a password here:\n\n` +
    `${await passwordLink(email, url)}\n\n` +
    `The link works once, within an hour. After that, ask for a new one at ${url}/reset-password\n`;
  await sendMail({ to: [email], subject: `You are invited to the ${site} inbox`, text }, MAIL_DEADLINE);
}

/** The link goes only to the address, so that using it proves who they are. */
export async function inviteMember({ email, name }: Invitation, by: User) {
  const { user, isNew } = await makeMember({ email: email.toLowerCase(), name });
  if (isNew) await audit(by, "invited", { subjects: [user.email] });
  await mailInvitation(user.email, by).catch(({ message }: Error) => {
    throw new HttpError(
      502,
      `${user.email} is a member, but the mail with their link did not go: ${message}`,
    );
  });
  return user;
}
