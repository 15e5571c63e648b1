import * as z from "zod/mini";
import { messageSchema, type Message } from "./message";
import { topicIdOf } from "./topic";

/** A field is public only by being named in this file, and is then promised for good. */
const ALWAYS_GIVEN = {
  id: true,
  websiteId: true,
  reference: true,
  firstName: true,
  lastName: true,
  company: true,
  email: true,
  emailKey: true,
  phone: true,
  description: true,
  source: true,
  isRead: true,
  status: true,
  ownerId: true,
  followUpOn: true,
  topic: true,
  spamReason: true,
  trashedFrom: true,
  notices: true,
  createdAt: true,
  updatedAt: true,
  handledAt: true,
  discardedAt: true,
  noticeDueAt: true,
  revision: true,
  lastChange: true,
} as const;

// Version 0.1.0's OpenAPI document allows no other fields, so later ones appear only where they say something.
const GIVEN_IF = {
  topicId: ({ topic, topicId }) => topic && topicId !== topicIdOf(topic),
  corrections: ({ corrections }) => corrections.length > 0,
  cameBy: ({ cameBy }) => cameBy !== "form",
  loggedBy: ({ loggedBy }) => loggedBy,
  mail: ({ mail }) => mail,
  files: ({ files, filesLeftOut, cameBy }) => files.length + filesLeftOut.length > 0 || cameBy !== "form",
  filesLeftOut: ({ filesLeftOut }) => filesLeftOut.length > 0,
  conversation: ({ conversation }) => conversation.last ?? conversation.fileCount > 0,
  lastActivityAt: ({ lastActivityAt, createdAt }) => lastActivityAt !== createdAt,
  spamDetail: ({ spamDetail, spamReason }) => spamDetail && spamReason === "flood",
  outcome: ({ outcome, lastChange }) => outcome ?? lastChange.outcome,
  courseDate: ({ courseDate }) => courseDate,
  coursePlace: ({ coursePlace }) => coursePlace,
  coursePeople: ({ coursePeople }) => coursePeople,
  imported: ({ imported }) => imported,
} satisfies { [Name in keyof Message]?: (message: Message) => unknown };

type Optional = keyof typeof GIVEN_IF;

const OPTIONAL_NAMES = Object.keys(GIVEN_IF) as Optional[];
const OPTIONAL = Object.fromEntries(OPTIONAL_NAMES.map((name) => [name, true])) as Record<Optional, true>;

export const apiMessageSchema = z
  .partial(z.pick(messageSchema, { ...ALWAYS_GIVEN, ...OPTIONAL }), OPTIONAL)
  .check(
    z.describe(
      "An optional field is left out while it is empty, or while `cameBy` is form, `lastActivityAt` is " +
        "`createdAt`, or `topicId` is `topic` in lower case with hyphens for spaces",
    ),
  );

export type ApiMessage = z.output<typeof apiMessageSchema>;

const NAMES = Object.keys(ALWAYS_GIVEN) as (keyof typeof ALWAYS_GIVEN)[];

export function toApiMessage(message: Message) {
  // Copied by name, because parsing a page of the archive would take several times as long.
  const given: Record<string, unknown> = {};
  for (const name of NAMES) given[name] = message[name];
  for (const name of OPTIONAL_NAMES) if (GIVEN_IF[name](message)) given[name] = message[name];
  return given as ApiMessage;
}
