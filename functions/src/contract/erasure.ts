import * as z from "zod/mini";
import { actIdField, pageCursorField } from "./endpoint";
import { lookupEmailSchema, requiredText } from "./fields";
import { apiEntrySchema, listStoredFiles } from "./history";
import { HEADERS_TYPE } from "./mail-parts";
import { DAY, TRASH_RETENTION_DAYS, MAX_LENGTH } from "./limits";
import { messageSchema, statusSchema, type Message } from "./message";
import type { Settings } from "./settings";

const AT_MOST_ERROR = "atMost must be a whole number above zero";

/** With `ifStatus`, a message that someone has moved meanwhile is spared. */
export const messageErasureSchema = z.object({ ifStatus: z.optional(statusSchema), actId: actIdField });

const senderFields = {
  // Not made plain, because version 0.1.0 stored some addresses with what came along when they were pasted.
  email: z.optional(
    requiredText("Email", MAX_LENGTH.email).check(
      z.refine((text) => lookupEmailSchema.safeParse(text).success, "Email is invalid"),
    ),
  ),
  phone: z
    .optional(
      requiredText("Phone", MAX_LENGTH.phone).check(z.regex(/\p{Nd}/u, "Phone must have a number in it")),
    )
    .check(z.describe("In place of `email`. Finds the messages with this number and no address")),
};

export interface Sender {
  email?: string;
  phone?: string;
}

const namesOneSender = [
  z.refine<Sender>(({ email, phone }) => email ?? phone, { path: ["email"], error: "Email is required" }),
  z.refine<Sender>(({ email, phone }) => !email || !phone, {
    path: ["phone"],
    error: "Give email or phone, not both",
  }),
];

export const senderSchema = z.object(senderFields).check(...namesOneSender);

export const senderErasureSchema = z
  .object({
    ...senderFields,
    /** Answers after about this many, for a caller that shows progress. */
    atMost: z.optional(z.int(AT_MOST_ERROR).check(z.gte(1, AT_MOST_ERROR))),
  })
  .check(...namesOneSender);

export const senderErasureResultSchema = z.object({
  erased: z.int(),
  /** Other people's messages that the address, and any mail from it, was taken out of. Left out if none. */
  removedFrom: z.optional(z.int()),
  /** Left out once none is left. The next call erases more, and the sweep whatever no call does. */
  remaining: z.optional(z.int()),
});

export type SenderErasureResult = z.output<typeof senderErasureResultSchema>;

export const senderDataRequestSchema = z
  .object({ ...senderFields, cursor: pageCursorField })
  .check(...namesOneSender);

const senderRecordSchema = z.object({
  id: z.string(),
  reference: z.string(),
  /** Left out where the message is someone else's. */
  message: z.optional(messageSchema),
  /** Of someone else's, only the mails from this address and our replies to it, with no other address. */
  conversation: z.array(apiEntrySchema),
});

export type SenderRecord = z.output<typeof senderRecordSchema>;

export const senderDataSchema = z.object({
  data: z.array(senderRecordSchema),
  /** Whether the settings name the address. */
  isBlocked: z.boolean(),
  isAllowed: z.boolean(),
  next: z.nullable(z.string()),
});

export type SenderData = z.output<typeof senderDataSchema>;

/** How the API names the sender of a message, as last corrected. */
export const pickSender = ({ email, phone }: Pick<Message, "email" | "phone">): Sender =>
  email ? { email } : { phone: phone ?? "" };

/** From when the daily job would erase a message that is left as it is, if ever. */
export function getErasureTime(
  { status, spamReason, discardedAt, lastActivityAt }: Message,
  { retentionDays, erasesFilteredSpam }: Settings,
) {
  const after = (time: string, days: number) => Date.parse(time) + days * DAY;
  const isFiltered = status === "spam" && spamReason !== "admin";
  const times = [
    discardedAt && after(discardedAt, TRASH_RETENTION_DAYS),
    isFiltered && erasesFilteredSpam && after(lastActivityAt, TRASH_RETENTION_DAYS),
    retentionDays && after(lastActivityAt, retentionDays),
  ].filter((time) => typeof time === "number");
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** Those that go in a person's download. In someone else's conversation, headers would name the others who take part. */
export const listSenderFiles = ({ message, conversation }: SenderRecord) =>
  message
    ? listStoredFiles([message, ...conversation])
    : listStoredFiles(conversation).filter(({ type }) => type !== HEADERS_TYPE);
