import { randomUUID } from "node:crypto";
import type { Request } from "express";
import { SITE_KEY } from "../contract/site";
import { clientAddress } from "../http/client-address";
import { HttpError } from "../http/http-error";
import type { Handlers } from "../http/route";
import { requeueFailedNotices } from "../notifications/deliver";
import { readArchivePage } from "./archive";
import { changeMessages, undoChange } from "./change";
import { eraseMessage, eraseSender } from "./erase";
import { addNote } from "./history";
import { receive } from "./intake";
import { listMessages } from "./list";
import { readMessage, toMessage } from "./message-store";

/** The id in the path, once it is known to name a message. */
const messageIdOf = async (request: Request) => (await readMessage(String(request.params.id))).id;

const answerWith = async (id: string) => ({ data: { data: toMessage(await readMessage(id)) } });

export const messageHandlers = {
  sendMessage: async ({ request, body }) => ({ data: await receive(body, clientAddress(request)) }),

  async listMessages({ request, query }) {
    if (request.params.siteKey !== SITE_KEY) throw new HttpError(404, `This site's key is "${SITE_KEY}"`);
    const page = await listMessages(query);
    return { results: page.data.length, data: page };
  },

  async readArchive({ query }) {
    const page = await readArchivePage(query.cursor);
    return { results: page.data.length, data: page };
  },

  async changeMessage({ request, body, session }) {
    const id = await messageIdOf(request);
    await changeMessages({ changeId: randomUUID(), ids: [id] }, body, session.user);
    return answerWith(id);
  },

  changeMessages: async ({ body, session }) => ({
    data: await changeMessages(body, body.changes, session.user),
  }),

  undoChange: async ({ body, session }) => ({ data: await undoChange(body, session.user) }),

  async addNote({ request, body, session }) {
    return { data: { data: await addNote(String(request.params.id), session.user, body.text, body.id) } };
  },

  async resendNotices({ request }) {
    const id = await messageIdOf(request);
    await requeueFailedNotices(id);
    return answerWith(id);
  },

  eraseMessage: async ({ request }) => void (await eraseMessage(await messageIdOf(request))),

  eraseSender: async ({ body }) => ({ data: { erased: await eraseSender(body.email) } }),
} satisfies Partial<Handlers>;
