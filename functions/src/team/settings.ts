import { isDeepStrictEqual } from "node:util";
import type { Settings, SettingsChange } from "../contract/settings";
import type { User } from "../contract/user";
import { changedMeanwhile, invalid } from "../errors/http-error";
import { logAct } from "../store/audit-log";
import { updateSettings } from "../store/settings";
import { listTeam } from "../users/accounts";

/** What the schema cannot tell alone. An owner who has left may stay named, and gets nothing. */
function checkSettings(changes: Partial<Settings>, settings: Settings, team: User[]) {
  const known = [...team.map(({ id }) => id), ...settings.topicOwners.map(({ ownerId }) => ownerId)];
  if (changes.topicOwners?.some(({ ownerId }) => !known.includes(ownerId)))
    throw invalid({ topicOwners: "A topic's owner must be an admin or a member" });

  const { blockedSenders, allowedSenders } = { ...settings, ...changes };
  const twice = blockedSenders.find((rule) => allowedSenders.includes(rule));
  const field = changes.blockedSenders ? "blockedSenders" : "allowedSenders";
  if (twice) throw invalid({ [field]: `${twice} cannot be both blocked and let through` });
}

/** Checks, saves and logs in one commit, so that none of the three can miss a colleague's save. */
export async function changeSettings({ replaces = {}, ...changes }: SettingsChange, by: User) {
  const team = await listTeam();
  await updateSettings(changes, (settings, writes) => {
    const altered = (Object.keys(changes) as (keyof Settings)[]).filter(
      (name) => !isDeepStrictEqual(changes[name], settings[name]),
    );
    if (altered.some((name) => name in replaces && !isDeepStrictEqual(replaces[name], settings[name])))
      throw changedMeanwhile();
    checkSettings(changes, settings, team);
    // Their names alone, since the lists of senders hold visitors' addresses.
    if (altered.length > 0) logAct(writes, by, "changedSettings", { subjects: altered });
  });
}
