import * as z from "zod/mini";
import { emailSchema } from "./address";
import { MAX_LENGTH } from "./limits";
import { optionalText, requiredText } from "./text";

/** What a visitor fills in. */
export const enquirySchema = z.object({
  firstName: requiredText("First name", MAX_LENGTH.name),
  lastName: requiredText("Last name", MAX_LENGTH.name),
  company: requiredText("Company", MAX_LENGTH.company),
  email: emailSchema,
  phone: optionalText("Phone", MAX_LENGTH.phone),
  topic: optionalText("Topic", MAX_LENGTH.topic),
  description: requiredText("Message", MAX_LENGTH.description),
});

export type Enquiry = z.output<typeof enquirySchema>;
