import * as logger from "firebase-functions/logger";
import type { Message } from "../contract/message";
import type { Settings } from "../contract/settings";
import type { User } from "../contract/user";
import { queueReminder } from "../reminders/queue";
import type { Writes } from "../store/optimistic";
import { listTeam } from "../users/accounts";

/** The owner that a new message gets by its topic, who is told unless they `logged` it themselves. */
export async function assignByTopic(
  writes: Writes,
  { id, topicId }: Message,
  settings: Settings,
  logged?: User,
) {
  const rule = settings.topicOwners?.find((each) => each.topicId === topicId);
  if (!rule) return null;
  // An enquiry is worth more than its owner.
  const team = await listTeam().catch(() => void logger.warn("The topic's owner could not be looked up"));
  if (!team?.some((colleague) => colleague.id === rule.ownerId)) return null;
  if (rule.ownerId !== logged?.id)
    queueReminder(writes, { kind: "assignment", userId: rule.ownerId, messageIds: [id], byName: null });
  return rule.ownerId;
}
