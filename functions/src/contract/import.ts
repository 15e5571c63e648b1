import * as z from "zod/mini";
import { idSchema, flagField, optionalText, requiredText } from "./fields";
import { MAX_LENGTH, MAX_ROWS_PER_PART } from "./limits";
import { addressOrEmpty, orEmpty, sourceSchema } from "./submission";
import { actorSchema } from "./user";

const ROWS_ERROR = `rows must list 1 to ${MAX_ROWS_PER_PART} enquiries`;

export const REFERENCE = /^[A-Z\d]{4}-[A-Z\d]{4}$/;

export const joinRowText = ({ description, extras }: { description: string; extras: string }) =>
  `${description}\n\n${extras}`.trim();

/** An old enquiry. It has the limits of a new one, and fewer required fields. */
export const importedRowSchema = z
  .object({
    /** Its number in the file, by which a part that is sent again is told from a row that is there twice. */
    row: z.int("row must be a whole number"),
    createdAt: z.iso.datetime("createdAt must be a time in UTC, such as 2024-03-05T13:07:09Z").check(
      z.refine((time) => Date.parse(time) <= Date.now(), "The date is in the future"),
      z.refine((time) => time >= "1990", "The date is before 1990"),
    ),
    /** From an export of ours. */
    reference: z.optional(z.string().check(z.regex(REFERENCE, "reference must look like 7KQ2-M9XD"))),
    firstName: orEmpty("First name", MAX_LENGTH.name),
    lastName: orEmpty("Last name", MAX_LENGTH.name),
    company: orEmpty("Company", MAX_LENGTH.company),
    email: z._default(addressOrEmpty, ""),
    phone: optionalText("Phone", MAX_LENGTH.phone),
    topic: optionalText("Topic", MAX_LENGTH.topic),
    description: orEmpty("Message", MAX_LENGTH.description),
    /** Lines for the end of the message. They do not count in recognising a repeat, unless they are all that it says. */
    extras: orEmpty("Message", MAX_LENGTH.description),
    source: z.optional(sourceSchema),
  })
  .check(
    z.refine(({ email, phone }) => Boolean(email || phone), {
      path: ["email"],
      error: "There is neither an email address nor a phone number",
    }),
    z.refine((row) => [...joinRowText(row)].length <= MAX_LENGTH.description, {
      path: ["extras"],
      error: "With the columns that are kept as text, the message is too long",
      when: ({ issues }) => issues.length === 0,
    }),
  );

export type ImportedRow = z.output<typeof importedRowSchema>;

export const importPartSchema = z.object({
  fileName: requiredText("fileName", MAX_LENGTH.fileName),
  /** Open and unread, rather than handled and read. */
  asOpen: flagField("asOpen"),
  rows: z
    .array(importedRowSchema, ROWS_ERROR)
    .check(z.minLength(1, ROWS_ERROR), z.maxLength(MAX_ROWS_PER_PART, ROWS_ERROR)),
});

export type ImportPart = z.output<typeof importPartSchema>;

const leftOutSchema = z.object({ row: z.int(), reason: z.string() });

export type LeftOut = z.output<typeof leftOutSchema>;

export const partResultSchema = z.object({ imported: z.int(), leftOut: z.array(leftOutSchema) });

export type PartResult = z.output<typeof partResultSchema>;

export const importSchema = z.object({
  id: idSchema,
  fileName: z.string(),
  at: z.iso.datetime(),
  by: actorSchema,
  /** How many messages it brought. */
  count: z.int(),
});

export type Import = z.output<typeof importSchema>;

export const takenBackSchema = z.object({
  erased: z.int(),
  /** Those that have had a reply, a mail, an outcome or a follow-up date since, and stay as ordinary messages. */
  kept: z.int(),
  isDone: z.boolean(),
});

export type TakenBack = z.output<typeof takenBackSchema>;
