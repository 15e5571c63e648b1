import * as z from "zod/mini";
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
import * as user from "./user";

const oneUser = data(z.object({ user: user.userSchema }));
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

  login: {
    method: "post",
    path: "/users/login",
    summary: "Sign in and set the session cookie",
    access: "anyone",
    body: user.credentialsSchema,
    alsoFails: [401, 429],
    response: oneUser,
  },
  logout: {
    method: "post",
    path: "/users/logout",
    summary: "End this device's sign-in",
    access: "anyone",
    response: nothing,
  },
  logoutOthers: {
    method: "post",
    path: "/users/logout-others",
    summary: "End every other sign-in of this user",
    access: "signedIn",
    response: data(z.object({ ended: z.int() })),
  },
  getMe: {
    method: "get",
    path: "/users/me",
    summary: "The current user",
    access: "signedIn",
    response: oneUser,
  },
  updateMe: {
    method: "patch",
    path: "/users/me",
    summary: "Change the display name",
    access: "signedIn",
    body: user.profileSchema,
    response: oneUser,
  },
  changePassword: {
    method: "post",
    path: "/users/me/password",
    summary: "Change the password and end every other sign-in",
    access: "signedIn",
    body: user.passwordChangeSchema,
    alsoFails: [429],
    response: nothing,
  },
  forgotPassword: {
    method: "post",
    path: "/users/forgot-password",
    summary: "Mail a reset link; the answer is the same for any address",
    access: "anyone",
    body: user.addressSchema,
    alsoFails: [429],
    response: nothing,
  },
  resetPassword: {
    method: "post",
    path: "/users/reset-password",
    summary: "Set a password with the code from a reset link and end every sign-in",
    access: "anyone",
    body: user.passwordResetSchema,
    alsoFails: [429],
    response: nothing,
  },
  inboxToken: {
    method: "post",
    path: "/users/inbox-token",
    summary: "A token with which a browser can subscribe to Firestore",
    access: "admin",
    response: data(user.inboxAccessSchema),
  },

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
    access: "admin",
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
    access: "admin",
    body: changesSchema,
    response: oneMessage,
  },
  changeMessages: {
    method: "patch",
    path: "/messages",
    summary: "Make one change to many messages",
    access: "admin",
    body: bulkChangeSchema,
    alsoFails: [409],
    response: data(changeResultSchema),
  },
  undoChange: {
    method: "post",
    path: "/messages/undo",
    summary: "Take a change back, wherever nobody has changed the same field since",
    access: "admin",
    body: changeTargetSchema,
    response: data(changeResultSchema),
  },
  addNote: {
    method: "post",
    path: "/messages/:id/notes",
    summary: "Add a private note",
    access: "admin",
    body: noteSchema,
    alsoFails: [409],
    status: 201,
    response: data(data(noteEntrySchema)),
  },
  resendNotices: {
    method: "post",
    path: "/messages/:id/resend",
    summary: "Queue a message's failed notices again",
    access: "admin",
    response: oneMessage,
  },
  dismissNotices: {
    method: "post",
    path: "/messages/:id/dismiss",
    summary: "Give up on a message's failed notices",
    access: "admin",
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
    summary: "The settings, the admins and which notices can be sent",
    access: "admin",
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
