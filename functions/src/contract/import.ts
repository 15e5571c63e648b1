import * as z from "zod/mini";
import { idSchema, normalise, optionalText, requiredText, cleanText } from "./fields";
import { flagField } from "./request-fields";
import { HOUR, MAX_LENGTH, MINUTE, MAX_ROWS_PER_PART } from "./limits";
import { addressOrEmpty, orEmpty, sourceSchema } from "./submission";
import { actorSchema } from "./user";

const ROWS_ERROR = `rows must list 1 to ${MAX_ROWS_PER_PART} enquiries`;

export const REFERENCE = /^[A-Z\d]{4}-[A-Z\d]{4}$/;

export const joinRowText = ({ description, extras }: { description: string; extras: string }) =>
  `${description}\n\n${extras}`.trim();

/** Old systems leave control characters in their exports, and line breaks in names. */
export const stripControls = (text: string) => text.replace(/[\v\f]/g, "\n").replace(/[^\P{Cc}\t\n\r]/gu, "");

const toOneLine = (text: string) => normalise(stripControls(text).replace(/[\t\n\r]+/g, " "));

const lineOrEmpty = (label: string, limit: number) => z._default(cleanText(label, limit, toOneLine), "");

/** What tells one enquiry from another, in whatever file. */
const identitySchema = z.object({
  /** An address, or else a phone number. */
  sender: z.string(),
  createdAt: z.iso.datetime(),
  name: z.string(),
  text: z.string(),
});

export type Identity = z.output<typeof identitySchema>;

/** An old enquiry. It has the limits of a new one, and fewer required fields. */
export const importedRowSchema = z
  .object({
    /** Its number in the file, by which a part that is sent again is told from a row that is there twice. */
    row: z.int("row must be a whole number"),
    createdAt: z.iso
      .datetime("createdAt must be a time in UTC, such as 2024-03-05T13:07:09Z")
      .check(z.refine((time) => time >= "1990", "The date is before 1990")),
    isDayOnly: z
      .optional(z.boolean())
      .check(
        z.describe("createdAt is the noon of a day that was given without a time, so it may be later today"),
      ),
    variant: z
      .optional(z.int())
      .check(
        z.describe(
          "From 1, for each further row of a file that differs from an earlier one only in fields other than sender, name, minute and message",
        ),
      ),
    formerly: z
      .optional(z.array(identitySchema).check(z.maxLength(2)))
      .check(
        z.describe(
          "How version 0.2.0 may have read the row, if differently, so that what it imported is recognised",
        ),
      ),
    /** From an export of ours. */
    reference: z.optional(z.string().check(z.regex(REFERENCE, "reference must look like 7KQ2-M9XD"))),
    firstName: lineOrEmpty("First name", MAX_LENGTH.name),
    lastName: lineOrEmpty("Last name", MAX_LENGTH.name),
    company: lineOrEmpty("Company", MAX_LENGTH.company),
    email: z._default(addressOrEmpty, ""),
    phone: optionalText("Phone", MAX_LENGTH.phone),
    topic: optionalText("Topic", MAX_LENGTH.topic),
    description: orEmpty("Message", MAX_LENGTH.description),
    /** Lines for the end of the message. They do not count in recognising a repeat, unless they are all that it says. */
    extras: orEmpty("Message", MAX_LENGTH.description),
    source: z.optional(sourceSchema),
  })
  .check(
    z.refine(
      ({ createdAt, isDayOnly }) => !(Date.parse(createdAt) > Date.now() + (isDayOnly ? 12 * HOUR : 0)),
      {
        path: ["createdAt"],
        error: "The date is in the future",
      },
    ),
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

export const getArrivalTime = ({ createdAt }: ImportedRow) => Math.min(Date.parse(createdAt), Date.now());

export const toIdentity = (row: ImportedRow): Identity => ({
  sender: row.email || (row.phone ?? ""),
  createdAt: row.createdAt,
  name: `${row.firstName} ${row.lastName}`,
  text: row.description || `${row.topic ?? ""} ${row.extras}`,
});

/** Leaves out what a spreadsheet alters on saving: the seconds, and the spelling of a phone number. */
export function spellIdentity(
  { sender, createdAt, name, text }: Identity,
  toEmailKey: (email: string) => string,
) {
  const key = sender.includes("@") ? toEmailKey(sender) : sender.replace(/\D/g, "").replace(/^0+/, "");
  return [key, Math.floor(Date.parse(createdAt) / MINUTE), name, text].join("\0").replace(/\s+/g, " ");
}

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
