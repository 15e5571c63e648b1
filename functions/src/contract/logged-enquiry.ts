import * as z from "zod/mini";
import { emailSchema } from "./address";
import { idSchema } from "./id";
import { MAX_LENGTH } from "./limits";
import { cleanText, optionalText, requiredText } from "./text";

export const orEmpty = (label: string, limit: number) => z._default(cleanText(label, limit), "");
export const addressOrEmpty = z.union(
  [z.string().check(z.trim(), z.length(0, "Email is invalid")), emailSchema],
  "Email is invalid",
);

/** A call or a visit, as a colleague writes it down. */
export const loggedEnquirySchema = z
  .object({
    /** Send the same id again after a lost answer, and it is still stored once. */
    id: z.optional(idSchema),
    cameBy: z._default(z.enum(["phone", "visit"], "cameBy must be phone or visit"), "phone"),
    firstName: requiredText("Name", MAX_LENGTH.name),
    lastName: orEmpty("Last name", MAX_LENGTH.name),
    company: orEmpty("Company", MAX_LENGTH.company),
    email: z._default(addressOrEmpty, ""),
    phone: optionalText("Phone", MAX_LENGTH.phone),
    topic: optionalText("Topic", MAX_LENGTH.topic),
    topicId: optionalText("topicId", MAX_LENGTH.topic),
    description: orEmpty("What they want", MAX_LENGTH.description),
  })
  .check(
    z.refine(({ email, phone }) => Boolean(email || phone), {
      path: ["phone"],
      error: "Give a phone number or an email address",
    }),
  );

export type LoggedEnquiry = z.output<typeof loggedEnquirySchema>;

export const contactCorrectionSchema = z
  .object({ email: z.optional(emailSchema), phone: z.optional(optionalText("Phone", MAX_LENGTH.phone)) })
  .check(z.refine((given) => Object.keys(given).length > 0, "Name a field to correct: email, phone"));
