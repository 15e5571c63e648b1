import { delivery } from "../config/delivery";
import type { User } from "../contract/user";
import type { Handlers } from "../http/route";
import { checkMailServer } from "../mail/mailer";
import { canReply, fetchedAddress, ownAddresses } from "../mail/own-addresses";
import { forgetToken } from "../mail/sign-in";
import { describeMailbox } from "../mailbox/state";
import { failureOf } from "../notices/notice-state";
import { deleteSavedReply, listSavedReplies, saveReply } from "../replies/saved-replies";
import { readSignature, saveSignature } from "../replies/signatures";
import { audit } from "../store/audit-log";

export async function describeMailSetup(user: User) {
  const [mailbox, signature] = await Promise.all([describeMailbox(), readSignature(user)]);
  const addresses = { address: fetchedAddress() ?? null, ownAddresses: ownAddresses() };
  const takesForwardedMail = Boolean(delivery().inbound);
  return { data: { canReply: canReply(), ...addresses, takesForwardedMail, mailbox, signature } };
}

const outcomeOf = (check: Promise<unknown>) =>
  check.then(
    () => ({ problem: null }),
    (error: Error) => ({ problem: failureOf(error).detail ?? "" }),
  );

const checkMailbox = async (url: string) =>
  (await import("../mailbox/connection")).withMailbox(url, () => {});

const savedReplies = async () => ({ data: { data: await listSavedReplies() } });

async function afterChangeOfReplies(by: User) {
  await audit(by, "changedSettings", { subjects: ["savedReplies"] });
  return savedReplies();
}

export const mailHandlers = {
  getMailSetup: ({ session }) => describeMailSetup(session.user),

  async setSignature({ session, body }) {
    await saveSignature(session.user, body.signature);
    return describeMailSetup(session.user);
  },

  async testConnections() {
    const configured = delivery();
    forgetToken();
    const [smtp, imap] = await Promise.all([
      configured.smtp ? outcomeOf(checkMailServer()) : null,
      configured.imap ? outcomeOf(checkMailbox(configured.imap.url)) : null,
    ]);
    return { data: { smtp, imap } };
  },

  listSavedReplies: savedReplies,
  saveReply: ({ session, body }) => saveReply(body).then(() => afterChangeOfReplies(session.user)),
  deleteSavedReply: ({ request, session }) =>
    deleteSavedReply(String(request.params.id)).then(() => afterChangeOfReplies(session.user)),
} satisfies Partial<Handlers>;
