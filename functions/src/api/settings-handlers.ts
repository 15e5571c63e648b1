import { isDeepStrictEqual } from "node:util";
import { delivery } from "../config/delivery";
import type { Settings } from "../contract/settings";
import { HttpError, invalid } from "../errors/http-error";
import type { Handlers } from "../http/route";
import { sendMail } from "../mail/mailer";
import { testMail } from "../notices/mails";
import { teamRecipients } from "../notices/recipients";
import { audit } from "../store/audit-log";
import { readSettings, updateSettings } from "../store/settings";
import { listTeam } from "../users/accounts";

export async function describeTeam() {
  const [settings, team] = await Promise.all([readSettings(), listTeam()]);
  const admins = team.filter(({ role }) => role === "admin");
  const members = team.filter(({ role }) => role === "member");
  const { smtp, webhook } = delivery();
  return { data: { settings, admins, members, canSendMail: Boolean(smtp), hasWebhook: Boolean(webhook) } };
}

/** What the schema cannot tell alone. An owner who has left may stay named, and gets nothing. */
async function checkSettings(changes: Partial<Settings>, settings: Settings) {
  const known = [
    ...(await listTeam()).map(({ id }) => id),
    ...(settings.topicOwners ?? []).map(({ ownerId }) => ownerId),
  ];
  if (changes.topicOwners?.some(({ ownerId }) => !known.includes(ownerId)))
    throw invalid({ topicOwners: "A topic's owner must be an admin or a member" });

  const { blockedSenders, allowedSenders } = { ...settings, ...changes };
  const twice = blockedSenders?.find((rule) => allowedSenders?.includes(rule));
  const field = changes.blockedSenders ? "blockedSenders" : "allowedSenders";
  if (twice) throw invalid({ [field]: `${twice} cannot be both blocked and let through` });
}

export const settingsHandlers = {
  getSettings: describeTeam,

  async updateSettings({ session, body }) {
    const before = await readSettings();
    await checkSettings(body, before);
    await updateSettings(body);
    // Their names alone, since the lists of senders hold visitors' addresses.
    const subjects = Object.entries(body).flatMap(([name, value]) =>
      isDeepStrictEqual(value || null, before[name as keyof Settings] || null) ? [] : name,
    );
    await audit(session.user, "changedSettings", { subjects });
    return describeTeam();
  },

  async sendTestMail({ session }) {
    if (!delivery().smtp) throw new HttpError(409, "Notices are off, because no mail server is configured");
    const mail = testMail(await teamRecipients(), session.user);
    const outcome = await sendMail(mail).catch((error: Error) => {
      throw new HttpError(502, `The mail server did not take the test: ${error.message}`);
    });
    return { data: outcome };
  },
} satisfies Partial<Handlers>;
