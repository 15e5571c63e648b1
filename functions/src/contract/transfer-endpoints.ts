import { data, type Endpoint } from "./endpoint";
import { fileSchema, uploadSchema } from "./file";
import { mailOutcomeSchema } from "./mail";
import { filesConfirmationSchema, submissionSchema } from "./submission";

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
