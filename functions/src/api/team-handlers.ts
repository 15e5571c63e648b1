import { isDeepStrictEqual } from "node:util";
import { delivery } from "../config/delivery";
import type { Settings } from "../contract/settings";
import type { User } from "../contract/user";
import { readSenderData } from "../erasure/sender-data";
import { toSender } from "../messages/sender-keys";
import { errorMessage, HttpError, invalid } from "../errors/http-error";
import type { Handlers } from "../http/route";
import { importPart } from "../imports/import-part";
import { listImports, takeImportBack } from "../imports/imports";
import { canReply, incomingAddress, ownAddresses } from "../mail/addresses";
import { checkSending } from "../mail/mailer";
import { forgetToken } from "../mail/sign-in";
import { describeMailbox } from "../mailbox/state";
import { testMail } from "../notices/mails";
import { teamRecipients } from "../notices/recipients";
import { sendNow, withConnection } from "../outbox/lanes";
import {
  deleteSavedReply,
  listSavedReplies,
  readSignature,
  saveReply,
  saveSignature,
} from "../replies/composing";
import { audit, readAuditPage } from "../store/audit-log";
import { readSettings, updateSettings } from "../store/settings";
import { inviteMember, listColleagues, removeMember } from "../team/members";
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
    ...settings.topicOwners.map(({ ownerId }) => ownerId),
  ];
  if (changes.topicOwners?.some(({ ownerId }) => !known.includes(ownerId)))
    throw invalid({ topicOwners: "A topic's owner must be an admin or a member" });

  const { blockedSenders, allowedSenders } = { ...settings, ...changes };
  const twice = blockedSenders.find((rule) => allowedSenders.includes(rule));
  const field = changes.blockedSenders ? "blockedSenders" : "allowedSenders";
  if (twice) throw invalid({ [field]: `${twice} cannot be both blocked and let through` });
}

export async function describeMailSetup(user: User) {
  const [mailbox, signature] = await Promise.all([describeMailbox(), readSignature(user)]);
  const addresses = { address: incomingAddress() ?? null, ownAddresses: ownAddresses() };
  const takesForwardedMail = Boolean(delivery().inbound);
  return { data: { canReply: canReply(), ...addresses, takesForwardedMail, mailbox, signature } };
}

const toCheckResult = (check: Promise<unknown>) =>
  check.then(
    () => ({ problem: null }),
    (error: Error) => ({ problem: errorMessage(error) }),
  );

const checkMailbox = async (url: string) =>
  (await import("../mailbox/connection")).withMailbox(url, () => {});

const savedReplies = async () => ({ data: { data: await listSavedReplies() } });

async function afterChangeOfReplies(by: User) {
  await audit(by, "changedSettings", { subjects: ["savedReplies"] });
  return savedReplies();
}

export const teamHandlers = {
  getSettings: describeTeam,

  async updateSettings({ session, body }) {
    const before = await readSettings();
    await checkSettings(body, before);
    await updateSettings(body);
    // Their names alone, since the lists of senders hold visitors' addresses.
    const subjects = Object.entries(body).flatMap(([name, value]) =>
      isDeepStrictEqual(value, before[name as keyof Settings]) ? [] : name,
    );
    await audit(session.user, "changedSettings", { subjects });
    return describeTeam();
  },

  async sendTestMail({ session }) {
    if (!delivery().smtp) throw new HttpError(409, "Notices are off, because no mail server is configured");
    const mail = testMail(await teamRecipients(), session.user);
    const { reached, missed } = await sendNow(mail).catch((error: Error) => {
      throw new HttpError(502, `The mail server did not take the test: ${error.message}`);
    });
    return { data: { accepted: reached, refused: missed.map(({ address }) => address) } };
  },

  getMailSetup: ({ session }) => describeMailSetup(session.user),

  async setSignature({ session, body }) {
    await saveSignature(session.user, body.signature);
    return describeMailSetup(session.user);
  },

  async testConnections() {
    const configured = delivery();
    forgetToken();
    const [smtp, imap] = await Promise.all([
      configured.smtp ? toCheckResult(withConnection(checkSending)) : null,
      configured.imap ? toCheckResult(checkMailbox(configured.imap.url)) : null,
    ]);
    return { data: { smtp, imap } };
  },

  listSavedReplies: savedReplies,
  saveReply: ({ session, body }) => saveReply(body).then(() => afterChangeOfReplies(session.user)),
  deleteSavedReply: ({ id, session }) => deleteSavedReply(id).then(() => afterChangeOfReplies(session.user)),

  listTeam: async () => ({ data: { data: await listColleagues() } }),

  inviteMember: async ({ session, body }) => ({ data: { user: await inviteMember(body, session.user) } }),

  removeMember: async ({ id, session, query }) => ({
    data: { handedOn: await removeMember(id, query.handTo, session.user) },
  }),

  listImports: async () => ({ data: { data: await listImports() } }),

  importPart: async ({ id, session, body }) => ({
    data: await importPart(id, body, session.user),
  }),

  takeImportBack: async ({ id, session }) => ({
    data: await takeImportBack(id, session.user),
  }),

  async readSenderData({ session, body }) {
    const page = await readSenderData(toSender(body), body.cursor);
    await audit(session.user, "downloadedSender", { count: page.data.length });
    return { data: page };
  },

  readAuditLog: async ({ query }) => ({ data: await readAuditPage(query.cursor) }),
} satisfies Partial<Handlers>;
