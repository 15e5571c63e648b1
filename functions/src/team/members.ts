import { randomUUID } from "node:crypto";
import { getAuth } from "firebase-admin/auth";
import { config } from "../config/config";
import { delivery } from "../config/delivery";
import { inGroups, MAX_MESSAGES_PER_CHANGE } from "../contract/limits";
import { queries } from "../contract/queries";
import type { Invitation } from "../contract/team";
import type { User } from "../contract/user";
import { isUnfinished } from "../contract/workflow";
import { HttpError, invalid } from "../errors/http-error";
import { toHeaderText } from "../mail/mailer";
import { changeMessages } from "../messages/change";
import { stopNotifying } from "../notices/recipients";
import { sendNow } from "../outbox/lanes";
import { audit } from "../store/audit-log";
import { toQuery } from "../store/collections";
import { reviseSettings } from "../store/settings";
import { listTeam, listTeamAccounts, toUser } from "../users/accounts";
import { sendFirebaseResetMail } from "../users/identity-toolkit";
import { noteLinkFailure, readLinkFailure } from "../users/password-record";
import { passwordLink } from "../users/password-reset";
import { makeMember, refuseAdmin, revokeRole } from "../users/roles";
import { describeFactor } from "../users/second-factor";

export async function listColleagues() {
  const colleagues = (await listTeamAccounts()).map(async (account) => ({
    ...toUser(account),
    // One who was invited has no password until they follow their link.
    hasPassword: account.providerData.some(({ providerId }) => providerId === "password"),
    hasSecondFactor: (await describeFactor(account.uid)).isOn,
    linkFailure: await readLinkFailure(toUser(account).email),
  }));
  return Promise.all(colleagues);
}

async function mailInvitation(email: string, by: User) {
  if (!delivery().smtp) return sendFirebaseResetMail(email);
  const { LINKLIGHT_SITE_NAME: site, LINKLIGHT_SITE_URL: url } = config();
  const text =
    `${toHeaderText(by.name)} has invited you to work on ${site}'s enquiries. Choose a password here:\n\n` +
    `${await passwordLink(email, url)}\n\n` +
    `The link works once, within an hour. After that, ask for a new one at ${url}/reset-password\n`;
  await sendNow({ to: [email], subject: `You are invited to the ${site} inbox`, text });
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
  await noteLinkFailure(user.email, null);
  return user;
}

/** What is finished stays theirs, so that Insights still says who did it. */
async function reassignWork(userId: string, ownerId: string | null, by: User) {
  await reviseSettings(({ topicOwners }) => {
    if (!topicOwners.some((rule) => rule.ownerId === userId)) return undefined;
    const handed = topicOwners.flatMap((rule) =>
      rule.ownerId !== userId ? rule : ownerId ? { ...rule, ownerId } : [],
    );
    return { topicOwners: handed };
  });

  const { docs } = await toQuery(queries.ownedBy(userId)).select("status", "followUpOn").get();
  const ids = docs
    .filter((read) => isUnfinished(read.data() as Parameters<typeof isUnfinished>[0]))
    .map(({ id }) => id);
  for (const group of inGroups(ids, MAX_MESSAGES_PER_CHANGE))
    await changeMessages({ changeId: randomUUID(), ids: group }, { ownerId }, by);
  return ids.length;
}

/** Safe to repeat, so a call that was cut short is finished by the next. Returns how many messages were handed on. */
export async function removeMember(userId: string, handTo: string | undefined, by: User) {
  const [account] = (await getAuth().getUsers([{ uid: userId }])).users;
  if (!account) throw new HttpError(404, "There is no such member");
  refuseAdmin(account);
  if (handTo && !(await listTeam()).some(({ id }) => id === handTo && id !== userId))
    throw invalid({ handTo: "Their messages can only go to someone else on the team" });

  const { email, role } = toUser(account);
  if (role === "member") {
    await revokeRole(account);
    await audit(by, "removed", { subjects: [email] });
  }
  await stopNotifying(email);
  return reassignWork(userId, handTo ?? null, by);
}
