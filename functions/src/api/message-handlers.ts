import { randomUUID } from "node:crypto";
import { toApiMessage, type StoredMessage } from "../contract/message";
import { SITE_KEY } from "../contract/site";
import { eraseMessage } from "../erasure/messages";
import { countSenderMessages, eraseSender } from "../erasure/sender";
import { requireSender } from "../mail/sender-keys";
import { HttpError } from "../errors/http-error";
import { getClientIp } from "../http/request";
import type { Handlers } from "../http/route";
import { addNote, changeMessages, undoChange } from "../messages/change";
import { correctContact } from "../messages/corrections";
import { receiveEnquiry } from "../messages/intake";
import { logEnquiry } from "../messages/log-enquiry";
import { listMessages, readArchivePage, readConversation } from "../messages/read";
import { dismissNotices, resendNotices } from "../notices/queue";
import { showWriting } from "../replies/composing";
import { dismissReply, queueReply, retryReply, undoReply } from "../replies/queue";
import { auditPage } from "../store/audit-log";
import { readMessage, toMessage } from "../store/messages";

/** Returns the id, once it is known to name a message. */
export const requireMessage = async (id: string) => (await readMessage(id)).id;

const oneMessage = async (id: string) => ({
  data: { data: toApiMessage(toMessage(await readMessage(id))) },
});

const pageOfMessages = ({ data, next }: { data: StoredMessage[]; next: string | null }) => ({
  results: data.length,
  data: { data: data.map(toApiMessage), next },
});

export const messageHandlers = {
  sendMessage: async ({ request, body }) => ({ data: await receiveEnquiry(body, getClientIp(request)) }),

  async listMessages({ request, query }) {
    if (request.params.siteKey !== SITE_KEY) throw new HttpError(404, `This site's key is "${SITE_KEY}"`);
    return pageOfMessages(await listMessages(query));
  },

  readArchive: async ({ session, query }) =>
    pageOfMessages(await auditPage(session.user, "exported", query.cursor, readArchivePage)),

  async changeMessage({ id, body, session }) {
    await changeMessages({ changeId: randomUUID(), ids: [id] }, body, session.user);
    return oneMessage(id);
  },

  changeMessages: async ({ body, session }) => ({
    data: await changeMessages(body, body.changes, session.user),
  }),

  undoChange: async ({ body, session }) => ({ data: await undoChange(body, session.user) }),

  async addNote({ id, body, session }) {
    return { data: { data: await addNote(id, session.user, body.text, body.id) } };
  },

  async resendNotices({ id }) {
    await resendNotices(id);
    return oneMessage(id);
  },

  async dismissNotices({ id }) {
    await dismissNotices(id);
    return oneMessage(id);
  },

  eraseMessage: ({ id, session, query }) => eraseMessage(id, session.user, query.ifStatus, query.actId),

  countSender: async ({ body }) => ({ data: { count: await countSenderMessages(requireSender(body)) } }),

  eraseSender: async ({ session, body }) => ({
    data: await eraseSender(requireSender(body), session.user, body.atMost),
  }),

  readMessage: ({ id }) => oneMessage(id),

  readConversation: async ({ id }) => ({
    data: { data: await readConversation(await requireMessage(id)) },
  }),

  sendReply: async ({ id, session, body }) => ({
    data: { data: await queueReply(id, session.user, body) },
  }),

  undoReply: ({ id, session, body }) => undoReply({ messageId: id, ...body }, session.user),

  retryReply: async ({ id, body }) => ({
    data: {
      data: await retryReply({ messageId: id, replyId: body.replyId }, body.cc),
    },
  }),

  dismissReply: async ({ id, body }) => ({
    data: { data: await dismissReply({ messageId: id, ...body }) },
  }),

  showWriting: async ({ id, session, body }) =>
    showWriting(await requireMessage(id), session.user, body.isWriting),

  async correctContact({ id, session, body }) {
    await correctContact(id, body, session.user);
    return oneMessage(id);
  },

  logEnquiry: async ({ session, body }) => oneMessage(await logEnquiry(body, session.user)),
} satisfies Partial<Handlers>;
