import type { Handlers } from "../http/route";
import { correctContact } from "../messages/corrections";
import { logEnquiry } from "../messages/log-enquiry";
import { readConversation } from "../messages/read";
import { showWriting } from "../replies/composing";
import { dismissReply, queueReply, retryReply, undoReply } from "../replies/queue";
import { oneMessage, requireMessageId } from "./message-handlers";

export const conversationHandlers = {
  readMessage: ({ request }) => oneMessage(String(request.params.id)),

  readConversation: async ({ request }) => ({
    data: { data: await readConversation(await requireMessageId(request)) },
  }),

  sendReply: async ({ request, session, body }) => ({
    data: { data: await queueReply(String(request.params.id), session.user, body) },
  }),

  undoReply: ({ request, session, body }) =>
    undoReply({ messageId: String(request.params.id), ...body }, session.user),

  retryReply: async ({ request, body }) => ({
    data: {
      data: await retryReply({ messageId: String(request.params.id), replyId: body.replyId }, body.cc),
    },
  }),

  dismissReply: async ({ request, body }) => ({
    data: { data: await dismissReply({ messageId: String(request.params.id), ...body }) },
  }),

  showWriting: async ({ request, session, body }) =>
    showWriting(await requireMessageId(request), session.user, body.isWriting),

  async correctContact({ request, session, body }) {
    const id = String(request.params.id);
    await correctContact(id, body, session.user);
    return oneMessage(id);
  },

  logEnquiry: async ({ session, body }) => oneMessage(await logEnquiry(body, session.user)),
} satisfies Partial<Handlers>;
