import type { Handlers } from "../http/route";
import { importPart } from "../imports/import-part";
import { listImports, takeImportBack } from "../imports/imports";
import { readSenderData } from "../erasure/sender-data";
import { audit, readAuditPage } from "../store/audit-log";
import { inviteMember, listColleagues, removeMember } from "../team/members";

export const adminHandlers = {
  listTeam: async () => ({ data: { data: await listColleagues() } }),

  inviteMember: async ({ session, body }) => ({ data: { user: await inviteMember(body, session.user) } }),

  removeMember: async ({ request, session, query }) => ({
    data: { handedOn: await removeMember(String(request.params.id), query.handTo, session.user) },
  }),

  listImports: async () => ({ data: { data: await listImports() } }),

  importPart: async ({ request, session, body }) => ({
    data: await importPart(String(request.params.id), body, session.user),
  }),

  takeImportBack: async ({ request, session }) => ({
    data: await takeImportBack(String(request.params.id), session.user),
  }),

  async readSenderData({ session, body }) {
    const page = await readSenderData(body.email, body.cursor);
    await audit(session.user, "downloadedSender", { count: page.data.length });
    return { data: page };
  },

  readAuditLog: async ({ query }) => ({ data: await readAuditPage(query.cursor) }),
} satisfies Partial<Handlers>;
