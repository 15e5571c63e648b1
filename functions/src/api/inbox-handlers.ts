import { INDEX_PAGE_HEADER } from "../contract/search-index";
import type { Handlers } from "../http/route";
import { readSelection } from "../messages/archive";
import { readTopOfInbox } from "../messages/list";
import { readPreferences, updatePreferences } from "../reminders/preferences";
import { readIndexPage } from "../search/read";
import { refreshIndex } from "../search/refresh";
import { describeMailSetup } from "./mail-handlers";
import { describeTeam } from "./settings-handlers";
import { grantInboxAccess } from "./user-handlers";

export const inboxHandlers = {
  async openInbox({ session, query }) {
    const [rows, access, team, mail] = await Promise.all([
      query.withRows && readTopOfInbox(),
      grantInboxAccess(session),
      describeTeam(),
      describeMailSetup(session.user),
    ]);
    return { data: { user: session.user, access, team: team.data, mail: mail.data, rows } };
  },

  async readIndex({ response, query }) {
    if (query.refresh) await refreshIndex();
    const { page, shards } = await readIndexPage(query.tier, query.before);
    // A type that nothing on the way tries to compress again.
    response
      .type("application/gzip")
      .set(INDEX_PAGE_HEADER, JSON.stringify(page))
      .send(Buffer.concat(shards));
  },

  readMessages: async ({ body }) => ({ data: await readSelection(body.ids, body.withConversations) }),

  getPreferences: async ({ session }) => ({ data: await readPreferences(session.user) }),

  async updatePreferences({ session, body }) {
    await updatePreferences(session.user, body);
    return { data: await readPreferences(session.user) };
  },
} satisfies Partial<Handlers>;
