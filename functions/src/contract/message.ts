import * as z from "zod/mini";
import { noticesSchema } from "./delivery";
import { cleanText, idSchema } from "./fields";
import { formatNumber } from "./figures";
import { fileSchema } from "./file";
import { MAX_LENGTH, MAX_VALUE } from "./limits";
import { mailFactsSchema } from "./mail";
import { UTM_NAMES } from "./site";
import { toTopicId } from "./topic";
import { actorSchema } from "./user";

/** What a request for places on a course adds to an enquiry. */
export const bookingSchema = z.object({
  /** The course's first day. */
  courseDate: z.nullable(z.iso.date()),
  coursePlace: z.nullable(z.string()),
  coursePeople: z.nullable(z.int()),
});

export type Booking = z.output<typeof bookingSchema>;

export const NO_BOOKING = { courseDate: null, coursePlace: null, coursePeople: null };

/** For where a field that says nothing must be left out. */
export const pickBooking = ({ courseDate, coursePlace, coursePeople }: Booking): Partial<Booking> =>
  Object.fromEntries(Object.entries({ courseDate, coursePlace, coursePeople }).filter(([, value]) => value));

const VALUE_ERROR = `Value must be a number from 0 to ${formatNumber(MAX_VALUE)}`;
const CURRENCY_ERROR = "currency must be a code of three capitals, such as USD";

export const currencySchema = z.string(CURRENCY_ERROR).check(z.regex(/^[A-Z]{3}$/, CURRENCY_ERROR));

/** What came of an enquiry. */
export const outcomeSchema = z.discriminatedUnion(
  "kind",
  [
    z.strictObject({
      kind: z.literal("won"),
      value: z
        .optional(z.number(VALUE_ERROR).check(z.gte(0, VALUE_ERROR), z.lte(MAX_VALUE, VALUE_ERROR)))
        .check(z.describe("In dollars rather than cents")),
      currency: z.optional(currencySchema).check(z.describe("Of the value. The company's, unless given")),
    }),
    z.strictObject({ kind: z.literal("lost"), reason: z.optional(cleanText("Reason", MAX_LENGTH.reason)) }),
    z.strictObject({ kind: z.literal("not-a-lead") }),
  ],
  "outcome must be null, or have the kind won, lost or not-a-lead",
);

export type Outcome = z.output<typeof outcomeSchema>;

/** As it is stored: a value keeps the currency of its day, and nothing empty is kept. */
export function completeOutcome(outcome: Outcome, companyCurrency: string): Outcome {
  if (outcome.kind === "lost") return outcome.reason ? outcome : { kind: "lost" };
  if (outcome.kind !== "won") return outcome;
  const { value, currency = companyCurrency } = outcome;
  return value === undefined ? { kind: "won" } : { kind: "won", value, currency };
}

/** What a card needs to know of the replies and mails, so that a list reads no history. */
export const conversationSchema = z.object({
  /** The latest reply, or mail from a person. */
  last: z.nullable(
    z.object({ id: z.string(), kind: z.enum(["reply", "mail"]), by: actorSchema, excerpt: z.string() }),
  ),
  fileCount: z.int(),
  isUndelivered: z.boolean(),
  firstRepliedAt: z.nullable(z.iso.datetime()),
});

export type Conversation = z.output<typeof conversationSchema>;
export type LastExchange = NonNullable<Conversation["last"]>;

export const NO_CONVERSATION: Conversation = {
  last: null,
  fileCount: 0,
  isUndelivered: false,
  firstRepliedAt: null,
};

const correctableSchema = z.partial(
  z.object({
    firstName: z.string(),
    lastName: z.string(),
    company: z.string(),
    email: z.string(),
    phone: z.nullable(z.string()),
    description: z.string(),
    ...bookingSchema.shape,
  }),
);

export type Correctable = z.output<typeof correctableSchema>;

export const CORRECTABLE = Object.keys(correctableSchema.shape) as (keyof Correctable)[];

/** What the visitor first typed is never overwritten: a mended detail or text is added as one of these. */
export const correctionSchema = z.object({
  at: z.iso.datetime(),
  /** Null for the visitor. */
  by: z.nullable(actorSchema),
  before: correctableSchema,
  after: correctableSchema,
});

export type Correction = z.output<typeof correctionSchema>;

/** The sender's details as last corrected. The first text stays, since each is shown in its turn. */
export function withCorrections(message: Message): Message {
  return message.corrections.reduce(
    (sum, { after: { description, ...details } }) => ({ ...sum, ...details }),
    message,
  );
}

/** The first text, and each that was sent to mend it. */
export const descriptionVersions = ({ description, corrections }: Message) => [
  description,
  ...corrections.flatMap(({ after }) => after.description ?? []),
];

const STATUSES = ["open", "handled", "spam", "trash"] as const;

export const statusSchema = z.enum(STATUSES, `status must be one of ${STATUSES.join(", ")}`);

export type Status = z.output<typeof statusSchema>;

export const WORKFLOW_FIELDS = ["isRead", "status", "ownerId", "followUpOn", "topic", "outcome"] as const;

/** The change that last set each field. Undo touches a field only while its change is still named here. */
export const lastChangeSchema = z.partialRecord(z.enum(WORKFLOW_FIELDS), z.string());

const time = z.iso.datetime();
const detail = z.nullable(z.string());

/** Where a message stands in the team's work. The history records these fields, and Undo puts them back. */
export const workflowSchema = z.object({
  isRead: z.boolean(),
  status: statusSchema,
  ownerId: z.nullable(z.string()),
  /** A calendar day, the same in every time zone. */
  followUpOn: z.nullable(z.iso.date()),
  /** The label as it read when the topic was chosen. */
  topic: z.nullable(z.string()),
  topicId: z.nullable(z.string()),
  outcome: z.nullable(outcomeSchema),
  spamReason: z.nullable(z.enum(["trap", "links", "flood", "admin"])),
  /** Where Restore puts it. */
  trashedFrom: z.nullable(statusSchema),
  handledAt: z.nullable(time),
  /** When a colleague moved it to Trash or Spam, which starts the countdown to erasure. */
  discardedAt: z.nullable(time),
});

export type Workflow = z.output<typeof workflowSchema>;

/** A message as the code sees it. stored-message.ts has it as Firestore does, and api-message.ts as callers do. */
export const messageSchema = z.object({
  id: idSchema,
  websiteId: z.string(),
  reference: z.string(),

  firstName: z.string(),
  lastName: z.string(),
  company: z.string(),
  email: z.string(),
  /** The address in one spelling, to find everything from the same sender. Empty, like it, where there is none. */
  emailKey: z.string(),
  phone: z.nullable(z.string()),
  description: z.string(),
  ...bookingSchema.shape,
  source: z.object({
    page: detail,
    referrer: detail,
    utm: z.partial(z.object(Object.fromEntries(UTM_NAMES.map((name) => [name, detail])))),
  }),
  corrections: z.array(correctionSchema),
  /** The keys of the addresses that corrections gave. */
  otherEmailKeys: z.array(z.string()),
  cameBy: z.enum(["form", "mail", "phone", "visit"]),
  /** Who wrote down a call or a visit. */
  loggedBy: z.nullable(actorSchema),
  /** The import that brought it, and its row in that file. */
  imported: z.nullable(z.object({ id: z.string(), row: z.int() })),
  /** The mail that began it, whose text is the description. */
  mail: z.nullable(mailFactsSchema),
  files: z.array(fileSchema),
  /** The names of those that came past the day's limit. */
  filesLeftOut: z.array(z.string()),

  conversation: conversationSchema,
  /** Travels in References, and proves that a mail answers one of ours. */
  threadKey: z.nullable(z.string()),
  /** The keys of those, besides the sender, whom we wrote to or who have proved to answer us. */
  partyKeys: z.array(z.string()),
  /** The keys of all addresses that its replies and mails name, so that erasure finds them. */
  mentionedKeys: z.array(z.string()),

  ...workflowSchema.shape,
  /** Says more of a message whose `spamReason` is "flood". */
  spamDetail: z.nullable(z.enum(["list", "machine", "sender", "blocked"])),

  createdAt: time,
  /** The last reply or person's mail, or else its arrival. Lists and retention go by it. */
  lastActivityAt: time,
  updatedAt: time,
  notices: noticesSchema,
  /** The earliest `dueAt` among the notices, for the sweep's query. */
  noticeDueAt: z.nullable(time),

  /** Counts the writes, so that of two copies the newer is known. */
  revision: z.int(),
  lastChange: lastChangeSchema,
});

export type Message = z.output<typeof messageSchema>;

/** Either part may be empty. */
export const fullName = ({ firstName, lastName }: { firstName: string; lastName: string }) =>
  `${firstName} ${lastName}`.trim();

const SPAM_REASONS = {
  trap: "Hidden field filled in",
  links: "Too many links",
  flood: "Too many from one network",
  admin: "Marked by a colleague",
  list: "From a mailing list",
  machine: "Sent by a machine",
  sender: "Too many from one sender",
  blocked: "Blocked sender",
};

export function describeSpamReason({ spamReason, spamDetail }: Pick<Message, "spamReason" | "spamDetail">) {
  return spamReason && SPAM_REASONS[(spamReason === "flood" && spamDetail) || spamReason];
}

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
  topicId: ({ topic, topicId }) => topic && topicId !== toTopicId(topic),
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
