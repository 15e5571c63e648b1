import * as z from "zod/mini";
import { auditEntrySchema } from "./audit";
import { data, type Endpoint } from "./endpoint";
import { importPartSchema, importSchema, partResultSchema, takenBackSchema } from "./import";
import { senderDataRequestSchema, senderDataSchema } from "./sender-data";
import { colleagueSchema, invitationSchema, removalSchema } from "./team";
import { userSchema } from "./user";

export const adminEndpoints = {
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
    response: data(z.object({ user: userSchema })),
  },
  removeMember: {
    method: "delete",
    path: "/team/:id",
    summary: "Take a member's role away, end their sign-ins and hand their work on",
    access: "admin",
    query: removalSchema,
    alsoFails: [409],
    response: data(z.object({ handedOn: z.int() })),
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
    summary: "Everything held about one address, in pages",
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
