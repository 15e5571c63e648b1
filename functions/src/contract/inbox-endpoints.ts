import * as z from "zod/mini";
import { apiMessageSchema } from "./api-message";
import { data, type Endpoint } from "./endpoint";
import { idsUpTo, offUnlessGiven } from "./fields";
import { apiEntrySchema } from "./history";
import { MAX_PAGE_SIZE, MAX_TEXTS_AT_ONCE } from "./limits";
import { mailSetupSchema } from "./mail-setup";
import { preferencesSchema } from "./preferences";
import { rowSchema } from "./row";
import { TIERS } from "./search-index";
import { teamSchema } from "./settings";
import { inboxAccessSchema, userSchema } from "./user";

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
  readTexts: {
    method: "post",
    path: "/inbox/texts",
    summary: "What the index would hold of these messages' words now. For the inbox's own use",
    access: "team",
    body: z.object({ ids: idsUpTo(MAX_TEXTS_AT_ONCE) }),
    response: data(z.array(z.object({ id: z.string(), text: z.string() }))),
  },
  readMessages: {
    method: "post",
    path: "/archive/selection",
    summary: "The named messages, with their conversations on request; ask again for the `remaining` ids",
    access: "admin",
    body: z.object({
      ids: idsUpTo(MAX_PAGE_SIZE),
      withConversations: offUnlessGiven("withConversations"),
    }),
    response: data(
      z.object({
        data: z.array(
          z.object({ message: apiMessageSchema, conversation: z.optional(z.array(apiEntrySchema)) }),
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
