import * as z from "zod/mini";
import { data, nothing, type Endpoint } from "./endpoint";
import { senderDataRequestSchema, senderDataSchema } from "./erasure";
import { importPartSchema, importSchema, partResultSchema, takenBackSchema } from "./import";
import { connectionsSchema, mailSetupSchema, signatureSchema } from "./mail";
import { savedReplyChangeSchema, savedReplySchema } from "./reply";
import { settingsChangeSchema, teamSchema } from "./settings";
import {
  auditEntrySchema,
  colleagueSchema,
  invitationSchema,
  removalResultSchema,
  removalSchema,
} from "./team";
import * as user from "./user";

const oneUser = data(z.object({ user: user.currentUserSchema }));

export const userEndpoints = {
  login: {
    method: "post",
    path: "/users/login",
    summary:
      "Sign in and set the session cookie; with a second factor, 401 with `errors.code` until a code comes too",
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
    access: "enrolling",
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
    summary: "Queue a mail with a reset link; the answer is the same for any address",
    access: "anyone",
    body: user.addressSchema,
    alsoFails: [429],
    response: nothing,
  },
  checkResetLink: {
    method: "post",
    path: "/users/reset-password/check",
    summary: "Answer 400 if the code from a reset link no longer works, without using it up",
    access: "anyone",
    body: user.resetLinkSchema,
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

  getSecondFactor: {
    method: "get",
    path: "/users/me/second-factor",
    summary: "Whether the caller has a second factor",
    access: "enrolling",
    response: data(user.factorStateSchema),
  },
  beginSecondFactor: {
    method: "post",
    path: "/users/me/second-factor",
    summary: "Make a secret for an authenticator app. Replacing a factor needs one of its codes",
    access: "enrolling",
    body: user.enrolmentSchema,
    alsoFails: [429],
    response: data(user.newSecretSchema),
  },
  confirmSecondFactor: {
    method: "post",
    path: "/users/me/second-factor/confirm",
    summary: "Switch that secret on with one of its codes, and end every other sign-in",
    access: "enrolling",
    body: user.codeSchema,
    alsoFails: [409, 429],
    response: data(z.object({ recoveryCodes: z.array(z.string()) })),
  },
  removeSecondFactor: {
    method: "post",
    path: "/users/me/second-factor/remove",
    summary: "Switch the second factor off, unless it is required",
    access: "signedIn",
    body: user.codeSchema,
    alsoFails: [409, 429],
    response: nothing,
  },
} as const satisfies Record<string, Endpoint>;

const savedReplies = data(data(z.array(savedReplySchema)));

export const teamEndpoints = {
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
    body: settingsChangeSchema,
    alsoFails: [409],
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

  getMailSetup: {
    method: "get",
    path: "/mail",
    summary: "Whether replies can be sent, the state of the mailbox, and the caller's signature",
    access: "team",
    response: data(mailSetupSchema),
  },
  setSignature: {
    method: "patch",
    path: "/mail",
    summary: "Change the caller's signature",
    access: "team",
    body: signatureSchema,
    response: data(mailSetupSchema),
  },
  testConnections: {
    method: "post",
    path: "/mail/test",
    summary: "Sign in to the SMTP and IMAP servers, and say what is wrong with each",
    access: "admin",
    response: data(connectionsSchema),
  },

  listSavedReplies: {
    method: "get",
    path: "/saved-replies",
    summary: "The team's saved replies, by title",
    access: "team",
    response: savedReplies,
  },
  saveReply: {
    method: "post",
    path: "/saved-replies",
    summary: "Add a saved reply, or replace the one with this id",
    access: "admin",
    body: savedReplyChangeSchema,
    alsoFails: [409],
    response: savedReplies,
  },
  deleteSavedReply: {
    method: "delete",
    path: "/saved-replies/:id",
    summary: "Delete a saved reply",
    access: "admin",
    response: savedReplies,
  },

  listTeam: {
    method: "get",
    path: "/team",
    summary: "The admins and members, and how each signs in",
    access: "admin",
    response: data(data(z.array(colleagueSchema))),
  },
  inviteMember: {
    method: "post",
    path: "/team",
    summary:
      "Make a member, whom only the mailed link lets in. One who is a member already just gets another link",
    access: "admin",
    body: invitationSchema,
    alsoFails: [409, 502],
    response: data(z.object({ user: user.userSchema })),
  },
  removeMember: {
    method: "delete",
    path: "/team/:id",
    summary: "Take a member's role away, end their sign-ins and hand their work on",
    access: "admin",
    query: removalSchema,
    alsoFails: [409],
    response: data(removalResultSchema),
  },

  listImports: {
    method: "get",
    path: "/imports",
    summary: "The imports that can be taken back, newest first",
    access: "admin",
    response: data(data(z.array(importSchema))),
  },
  importPart: {
    method: "post",
    path: "/imports/:id",
    summary:
      "Add old enquiries to the import with this id, which the caller chooses. Nothing doubles, and nobody is notified",
    access: "admin",
    body: importPartSchema,
    alsoFails: [409],
    response: data(partResultSchema),
  },
  takeImportBack: {
    method: "delete",
    path: "/imports/:id",
    summary: "Erase an import's messages; call again until `isDone`",
    access: "admin",
    response: data(takenBackSchema),
  },

  readSenderData: {
    method: "post",
    path: "/archive/sender",
    summary: "Everything held about one address or phone number, in pages",
    access: "admin",
    body: senderDataRequestSchema,
    response: data(senderDataSchema),
  },
  readAuditLog: {
    method: "get",
    path: "/audit-log",
    summary: "Who exported, erased, imported, or changed the team or the settings, newest first",
    access: "admin",
    query: z.object({ cursor: z.optional(auditEntrySchema.shape.id) }),
    response: data(z.object({ data: z.array(auditEntrySchema), next: z.nullable(z.string()) })),
  },
} as const satisfies Record<string, Endpoint>;
