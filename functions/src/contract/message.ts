import * as z from "zod/mini";
import { actorSchema } from "./actor";
import { conversationSchema } from "./conversation";
import { correctionSchema } from "./correction";
import { fileSchema } from "./file";
import { idSchema } from "./id";
import { mailFactsSchema } from "./mail";
import { noticesSchema } from "./notice";
import { outcomeSchema } from "./outcome";
import { placesSchema } from "./places";
import { UTM_NAMES } from "./site";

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
  ...placesSchema.shape,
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
