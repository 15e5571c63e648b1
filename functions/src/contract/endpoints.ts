import * as z from "zod/mini";
import { data, nothing, oneMessage, type Endpoint } from "./endpoint";
import { erasureConditionSchema, senderErasureResultSchema, senderErasureSchema } from "./erasure";
import { idSchema, idListField, flagField } from "./fields";
import { apiEntrySchema, noteEntrySchema, noteSchema } from "./history";
import { MAX_PAGE_SIZE, MAX_TEXTS_AT_ONCE } from "./limits";
import { mailSetupSchema } from "./mail";
import { messageSchema } from "./message";
import { conversationEndpoints, transferEndpoints } from "./message-endpoints";
import { listingSchema } from "./queries";
import { rowSchema } from "./row";
import { TIERS } from "./search-index";
import { settingsSchema, teamSchema } from "./settings";
import { confirmationSchema, submissionSchema } from "./submission";
import { adminEndpoints, userEndpoints } from "./team-endpoints";
import { inboxAccessSchema, preferencesSchema, userSchema } from "./user";
import { bulkChangeSchema, changeResultSchema, changesSchema, changeTargetSchema } from "./workflow";

const SINCE_ERROR = "since must be a time in milliseconds";

const flag = (name: string) => z.optional(z.literal("true", `${name} must be true, or left out`));

const openingSchema = z.object({
  user: userSchema,
  access: inboxAccessSchema,
  team: teamSchema,
  mail: mailSetupSchema,
  /** The top of the Inbox, if it was asked for. */
  rows: z.optional(z.array(rowSchema)),
});

export type Opening = z.output<typeof openingSchema>;

const indexChangesSchema = z.object({
  rows: z.array(rowSchema),
  erasedIds: z.array(z.string()),
  /** False if there were too many to list. The index has them all, and must be read again. */
  isComplete: z.boolean(),
});

export type IndexChanges = z.output<typeof indexChangesSchema>;

export const inboxEndpoints = {
  openInbox: {
    method: "get",
    path: "/inbox",
    summary: "All that the inbox needs to open. For its own use: the rows may change with any version",
    access: "team",
    query: z.object({ withRows: flag("withRows") }),
    response: data(openingSchema),
  },
  readIndex: {
    method: "get",
    path: "/inbox/index",
    summary: "A page of the search index. For the inbox's own use: the bytes may change with any version",
    access: "team",
    query: z.object({
      tier: z.enum(TIERS, `tier must be one of ${TIERS.join(", ")}`),
      before: z.optional(z.string("before must be given once")),
      refresh: flag("refresh"),
    }),
  },
  readIndexChanges: {
    method: "get",
    path: "/inbox/changes",
    summary: "The rows that have changed since a page of the index was written. For the inbox's own use",
    access: "team",
    query: z.object({ since: z.string(SINCE_ERROR).check(z.regex(/^\d{1,14}$/, SINCE_ERROR)) }),
    response: data(indexChangesSchema),
  },
  readTexts: {
    method: "post",
    path: "/inbox/texts",
    summary: "What the index would hold of these messages' words now. For the inbox's own use",
    access: "team",
    body: z.object({ ids: idListField(MAX_TEXTS_AT_ONCE) }),
    response: data(z.array(z.object({ id: z.string(), text: z.string() }))),
  },
  readMessages: {
    method: "post",
    path: "/archive/selection",
    summary: "The named messages, with their conversations on request; ask again for the `remaining` ids",
    access: "admin",
    body: z.object({
      ids: idListField(MAX_PAGE_SIZE),
      withConversations: flagField("withConversations"),
    }),
    response: data(
      z.object({
        data: z.array(
          z.object({ message: messageSchema, conversation: z.optional(z.array(apiEntrySchema)) }),
        ),
        remaining: z.array(z.string()),
      }),
    ),
  },
  getPreferences: {
    method: "get",
    path: "/users/me/preferences",
    summary: "Which mails the caller gets about their own work",
    access: "team",
    response: data(preferencesSchema),
  },
  updatePreferences: {
    method: "patch",
    path: "/users/me/preferences",
    summary: "Switch those mails on or off",
    access: "team",
    body: z.partial(preferencesSchema),
    response: data(preferencesSchema),
  },
} as const satisfies Record<string, Endpoint>;

const pageOfMessages = z.object({
  results: z.int(),
  data: z.object({ data: z.array(messageSchema), next: z.nullable(z.string()) }),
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
