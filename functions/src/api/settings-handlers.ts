import { delivery } from "../config/delivery";
import { HttpError } from "../errors/http-error";
import type { Handlers } from "../http/route";
import { sendMail } from "../mail/mailer";
import { testMail } from "../notices/mails";
import { teamRecipients } from "../notices/recipients";
import { readSettings, updateSettings } from "../store/settings";
import { listAdmins } from "../users/accounts";

async function describeTeam() {
  const [settings, admins] = await Promise.all([readSettings(), listAdmins()]);
  const { smtp, webhook } = delivery();
  return { data: { settings, admins, canSendMail: Boolean(smtp), hasWebhook: Boolean(webhook) } };
}

export const settingsHandlers = {
  getSettings: describeTeam,

  async updateSettings({ body }) {
    await updateSettings(body);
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
