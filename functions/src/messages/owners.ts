import { getAuth } from "firebase-admin/auth";
import * as logger from "firebase-functions/logger";
import type { StoredMessage, Workflow } from "../contract/message";
import type { Settings } from "../contract/settings";
import { isOnTeam } from "../contract/site";
import { isUnfinished } from "../contract/workflow";
import { readSettings } from "../store/settings";
import { toUser } from "../users/accounts";

/** This person if they are on the team, or else whoever took their work over, or nobody. */
export async function findPresentOwner(
  userId: string | undefined,
  passed: string[] = [],
): Promise<string | null> {
  if (!userId || passed.includes(userId)) return null;
  const [account] = (await getAuth().getUsers([{ uid: userId }])).users;
  if (account && !account.disabled && isOnTeam(toUser(account))) return userId;
  return findPresentOwner(account?.customClaims?.handedTo as string | undefined, [...passed, userId]);
}

/** Undefined if the accounts cannot be read, since a customer's words are worth more than their owner. */
export const lookUpOwner = (userId: string | undefined) =>
  findPresentOwner(userId).catch(() => void logger.warn("An owner could not be looked up"));

export const findTopicRule = ({ topicOwners }: Settings, { topicId }: Pick<Workflow, "topicId">) =>
  topicOwners.find((rule) => rule.topicId === topicId);

/**
 * Returns a function that adds an owner to a change where it needs one: what leaves Spam goes to its topic's owner,
 * and what needs work again goes to whoever took over from an owner who has left. Each person is looked up once.
 */
export function createOwnerPicker() {
  const owners = new Map<string, ReturnType<typeof lookUpOwner>>();
  let settings: Promise<Settings> | undefined;

  return async (message: StoredMessage, after: Partial<Workflow>, isUndo: boolean) => {
    const next = { ...message, ...after };
    if (!isUnfinished(next) || !(after.status ?? after.followUpOn ?? after.ownerId)) return after;
    const isNew = message.spamReason !== null && after.ownerId !== null && !isUndo;
    const named =
      next.ownerId ?? (isNew ? findTopicRule(await (settings ??= readSettings()), next)?.ownerId : undefined);
    if (!named) return after;
    if (!owners.has(named)) owners.set(named, lookUpOwner(named));
    const ownerId = await owners.get(named);
    return ownerId === undefined || ownerId === next.ownerId ? after : { ...after, ownerId };
  };
}
