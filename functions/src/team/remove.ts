import { randomUUID } from "node:crypto";
import { getAuth } from "firebase-admin/auth";
import { idSchema } from "../contract/fields";
import { inGroups, MAX_MESSAGES_PER_CHANGE } from "../contract/limits";
import { queries } from "../contract/queries";
import type { User } from "../contract/user";
import { isUnfinished } from "../contract/workflow";
import { HttpError, invalid } from "../errors/http-error";
import { changeMessages } from "../messages/change";
import { stopNotifying } from "../notices/recipients";
import { audit } from "../store/audit-log";
import { toQuery } from "../store/collections";
import { reviseSettings } from "../store/settings";
import { listTeam, toUser } from "../users/accounts";
import { refuseAdmin, revokeRole } from "../users/roles";

/** What is finished stays theirs, so that Insights still says who did it. */
async function handOn(userId: string, ownerId: string | null, by: User) {
  await reviseSettings(({ topicOwners = [] }) => {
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
  const [account] = idSchema.safeParse(userId).success
    ? (await getAuth().getUsers([{ uid: userId }])).users
    : [];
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
  return handOn(userId, handTo ?? null, by);
}
