import * as z from "zod/mini";
import { adminEndpoints } from "./admin-endpoints";
import { apiMessageSchema } from "./api-message";
import { bulkChangeSchema, changeResultSchema, changesSchema, changeTargetSchema } from "./changes";
import { conversationEndpoints } from "./conversation-endpoints";
import { data, nothing, oneMessage, type Endpoint } from "./endpoint";
import { erasureConditionSchema, senderErasureResultSchema, senderErasureSchema } from "./erasure";
import { noteEntrySchema, noteSchema } from "./history";
import { idSchema } from "./id";
import { inboxEndpoints } from "./inbox-endpoints";
import { listingSchema } from "./listing";
import { settingsSchema, teamSchema } from "./settings";
import { confirmationSchema, submissionSchema } from "./submission";
import { transferEndpoints } from "./transfer-endpoints";
import { userEndpoints } from "./user-endpoints";

const pageOfMessages = z.object({
  results: z.int(),
  data: z.object({ data: z.array(apiMessageSchema), next: z.nullable(z.string()) }),
});

/** Those that the function `api` serves. */
export const mainEndpoints = {
  health: {
    method: "get",
    path: "/health",
    summary: "Wake the function and its connection to Firestore",
    access: "anyone",
    response: nothing,
  },

  ...userEndpoints,

  sendMessage: {
    method: "post",
    path: "/messages",
    summary: "Send an enquiry; a repeat within 24 hours gets the same id",
    access: "anyone",
    body: submissionSchema,
    alsoFails: [429],
    status: 201,
    response: data(confirmationSchema),
  },
  listMessages: {
    method: "get",
    path: "/messages/:siteKey",
    summary: "Messages, newest first",
    access: "team",
    query: listingSchema,
    response: pageOfMessages,
  },
  readArchive: {
    method: "get",
    path: "/archive",
    summary: "Every message, in large pages and in the order of their ids",
    access: "admin",
    query: z.object({ cursor: z.optional(idSchema) }),
    response: pageOfMessages,
  },
  changeMessage: {
    method: "patch",
    path: "/messages/:id",
    summary: "Change one message's workflow fields",
    access: "team",
    body: changesSchema,
    response: oneMessage,
  },
  changeMessages: {
    method: "patch",
    path: "/messages",
    summary: "Make one change to many messages",
    access: "team",
    body: bulkChangeSchema,
    alsoFails: [409],
    response: data(changeResultSchema),
  },
  undoChange: {
    method: "post",
    path: "/messages/undo",
    summary: "Take a change back, wherever nobody has changed the same field since",
    access: "team",
    body: changeTargetSchema,
    response: data(changeResultSchema),
  },
  addNote: {
    method: "post",
    path: "/messages/:id/notes",
    summary: "Add a private note",
    access: "team",
    body: noteSchema,
    alsoFails: [409],
    status: 201,
    response: data(data(noteEntrySchema)),
  },
  resendNotices: {
    method: "post",
    path: "/messages/:id/resend",
    summary: "Queue a message's failed notices again",
    access: "team",
    response: oneMessage,
  },
  dismissNotices: {
    method: "post",
    path: "/messages/:id/dismiss",
    summary: "Give up on a message's failed notices",
    access: "team",
    response: oneMessage,
  },
  eraseMessage: {
    method: "delete",
    path: "/messages/:id",
    summary: "Erase a message with its conversation and files",
    access: "admin",
    query: erasureConditionSchema,
    alsoFails: [409],
    response: nothing,
  },
  eraseSender: {
    method: "post",
    path: "/messages/erase-sender",
    summary: "Erase everything from one address",
    access: "admin",
    body: senderErasureSchema,
    response: data(senderErasureResultSchema),
  },

  getSettings: {
    method: "get",
    path: "/settings",
    summary: "The settings, the admins, the members and which notices can be sent",
    access: "team",
    response: data(teamSchema),
  },
  updateSettings: {
    method: "patch",
    path: "/settings",
    summary: "Change some settings",
    access: "admin",
    body: z.partial(settingsSchema),
    response: data(teamSchema),
  },
  sendTestMail: {
    method: "post",
    path: "/settings/test-mail",
    summary: "Send a test e-mail to those who are notified",
    access: "admin",
    alsoFails: [409, 502],
    response: data(z.object({ accepted: z.array(z.string()), refused: z.array(z.string()) })),
  },

  ...conversationEndpoints,
  ...inboxEndpoints,
  ...adminEndpoints,
} as const satisfies Record<string, Endpoint>;

/** The whole API. The routes, the web client's types and the OpenAPI document all come from here. */
export const endpoints = { ...mainEndpoints, ...transferEndpoints };

export type Endpoints = typeof endpoints;

export const failureSchema = z.object({
  status: z.enum(["fail", "error"]),
  message: z.string(),
  /** Each invalid field, with its error. */
  errors: z.optional(z.record(z.string(), z.string())),
});

export type Failure = z.output<typeof failureSchema>;
