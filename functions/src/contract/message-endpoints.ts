import * as z from "zod/mini";
import { data, nothing, oneMessage, type Endpoint } from "./endpoint";
import { booleanField } from "./fields";
import { fileSchema, uploadSchema } from "./file";
import { apiEntrySchema, replyEntrySchema } from "./history";
import { connectionsSchema, mailOutcomeSchema, mailSetupSchema, signatureSchema } from "./mail";
import { replySchema, replyTargetSchema, retrySchema, savedReplySchema } from "./reply";
import {
  contactCorrectionSchema,
  filesConfirmationSchema,
  loggedEnquirySchema,
  submissionSchema,
} from "./submission";

const oneReply = data(data(replyEntrySchema));
const savedReplies = data(data(z.array(savedReplySchema)));

export const conversationEndpoints = {
  readMessage: {
    method: "get",
    path: "/messages/:id/message",
    summary: "One message",
    access: "team",
    response: oneMessage,
  },
  readConversation: {
    method: "get",
    path: "/messages/:id/conversation",
    summary: "A message's notes, replies, mails and changes, oldest first",
    access: "team",
    response: data(data(z.array(apiEntrySchema))),
  },
  sendReply: {
    method: "post",
    path: "/messages/:id/replies",
    summary: "Store a reply, which leaves ten seconds later; the same `replyId` again sends nothing more",
    access: "team",
    body: replySchema,
    alsoFails: [409],
    status: 201,
    response: oneReply,
  },
  undoReply: {
    method: "post",
    path: "/messages/:id/replies/undo",
    summary: "Take back a reply that has not begun to leave",
    access: "team",
    body: replyTargetSchema,
    alsoFails: [409],
    response: nothing,
  },
  retryReply: {
    method: "post",
    path: "/messages/:id/replies/retry",
    summary: "Queue an undelivered reply again, for the address as it is now",
    access: "team",
    body: retrySchema,
    alsoFails: [409],
    response: oneReply,
  },
  dismissReply: {
    method: "post",
    path: "/messages/:id/replies/dismiss",
    summary: "Give up on an undelivered reply",
    access: "team",
    body: replyTargetSchema,
    alsoFails: [409],
    response: oneReply,
  },
  showWriting: {
    method: "post",
    path: "/messages/:id/writing",
    summary: "Tell colleagues, for 45 seconds, that the caller is writing a reply",
    access: "team",
    body: z.object({ isWriting: booleanField("isWriting") }),
    response: nothing,
  },
  correctContact: {
    method: "post",
    path: "/messages/:id/corrections",
    summary: "Correct a mistyped address or phone; `email` and `phone` stay as they were typed",
    access: "team",
    body: contactCorrectionSchema,
    alsoFails: [409],
    response: oneMessage,
  },
  logEnquiry: {
    method: "post",
    path: "/messages/logged",
    summary: "Write down a call or a visit",
    access: "team",
    body: loggedEnquirySchema,
    alsoFails: [409],
    status: 201,
    response: oneMessage,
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
    body: savedReplySchema,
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
} as const satisfies Record<string, Endpoint>;

/** Those that carry files or mails. They have a function of their own, and each a rewrite in firebase.json. */
export const transferEndpoints = {
  sendMessageWithFiles: {
    method: "post",
    path: "/messages/with-files",
    summary: "Send an enquiry with up to 3 files of 10 MB in all; `source` is given as JSON",
    access: "anyone",
    takes: "multipart/form-data",
    body: submissionSchema,
    alsoFails: [429],
    status: 201,
    response: data(filesConfirmationSchema),
  },
  uploadFile: {
    method: "post",
    path: "/messages/:id/files",
    summary: "Upload a file for a reply; it is deleted unless one names it within a week",
    access: "team",
    takes: "application/octet-stream",
    query: uploadSchema,
    status: 201,
    response: data(fileSchema),
  },
  downloadFile: {
    method: "get",
    path: "/messages/:id/files/:fileId",
    summary: "A file's bytes, as a download",
    access: "team",
  },
  takeMail: {
    method: "post",
    path: "/inbound-mail",
    summary: "Take in one raw mail, exactly once however often it is posted",
    access: "forwarder",
    takes: "message/rfc822",
    alsoFails: [404, 429],
    response: data(mailOutcomeSchema),
  },
} as const satisfies Record<string, Endpoint>;
