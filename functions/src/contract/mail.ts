import * as z from "zod/mini";

const mailProblemSchema = z.enum([
  "tooLarge",
  "tooManyParts",
  "unreadable",
  "withheld",
  "garbled",
  "textCut",
  "overDailyLimit",
  "erased",
]);

/** What is kept of a mail that came in, beside its text and files. */
export const mailFactsSchema = z.object({
  /** As the mail claims. Either part may be empty. */
  from: z.object({ name: z.string(), address: z.string() }),
  /** Everyone else that it names, in To, Cc or Reply-To. */
  others: z.array(z.string()),
  subject: z.string(),
  mailId: z.nullable(z.string()),
  /** The same for every copy of one mail. */
  digest: z.string(),
  origin: z.enum(["person", "list", "machine", "deliveryReport"]),
  /** Whether it carried the unguessable id of its message. */
  isVerified: z.boolean(),
  /** Where in the text a trailing quote begins. */
  quoteStart: z.nullable(z.int()),
  /** Why it is not here whole, or not as it was written. */
  problem: z.nullable(mailProblemSchema),
});

export type MailFacts = z.output<typeof mailFactsSchema>;

/** An absence notice or a delivery report is kept, and counts as nobody's answer. */
export const isAutomatic = ({ origin }: MailFacts) => origin === "machine" || origin === "deliveryReport";

export const ownWordsOf = (text: string, facts: MailFacts | null) =>
  text.slice(0, facts?.quoteStart ?? undefined);

export const mailOutcomeSchema = z.object({
  outcome: z.enum(["enquiry", "joined", "repeat", "ownMail"]),
  /** The message that now holds it. */
  id: z.optional(z.string()),
  problem: z.optional(mailProblemSchema),
});

export type MailOutcome = z.output<typeof mailOutcomeSchema>;
