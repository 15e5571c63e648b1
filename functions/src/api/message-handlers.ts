import { randomUUID } from "node:crypto";
import type { Request } from "express";
import { toApiMessage, type StoredMessage } from "../contract/message";
import { SITE_KEY } from "../contract/site";
import { eraseMessage } from "../erasure/messages";
import { eraseSender } from "../erasure/sender";
import { HttpError } from "../errors/http-error";
import { getClientIp } from "../http/request";
import type { Handlers } from "../http/route";
import { addNote, changeMessages, undoChange } from "../messages/change";
import { receiveEnquiry } from "../messages/intake";
import { listMessages, readArchivePage } from "../messages/read";
import { dismissNotices, resendNotices } from "../notices/queue";
import { audit } from "../store/audit-log";
import { readMessage, toMessage } from "../store/messages";

/** The id in the path, once it is known to name a message. */
export const requireMessageId = async (request: Request) => (await readMessage(String(request.params.id))).id;

export const oneMessage = async (id: string) => ({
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

  async readArchive({ session, query }) {
    const page = await readArchivePage(query.cursor);
    await audit(session.user, "exported", { count: page.data.length });
    return pageOfMessages(page);
  },

  async changeMessage({ request, body, session }) {
    const id = await requireMessageId(request);
    await changeMessages({ changeId: randomUUID(), ids: [id] }, body, session.user);
    return oneMessage(id);
  },

  changeMessages: async ({ body, session }) => ({
    data: await changeMessages(body, body.changes, session.user),
  }),

  undoChange: async ({ body, session }) => ({ data: await undoChange(body, session.user) }),

  async addNote({ request, body, session }) {
    return { data: { data: await addNote(String(request.params.id), session.user, body.text, body.id) } };
  },

  async resendNotices({ request }) {
    const id = await requireMessageId(request);
    await resendNotices(id);
    return oneMessage(id);
  },

  async dismissNotices({ request }) {
    const id = await requireMessageId(request);
    await dismissNotices(id);
    return oneMessage(id);
  },

  eraseMessage: ({ request, session, query }) =>
    eraseMessage(String(request.params.id), session.user, query.ifStatus),

  eraseSender: async ({ session, body }) => ({
    data: await eraseSender(body.email, session.user, body.atMost),
  }),
} satisfies Partial<Handlers>;
