import * as z from "zod/mini";
import { emailSchema, optionalText, requiredText } from "./fields";
import { MAX_LENGTH, MAX_PEOPLE } from "./limits";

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

const PEOPLE_ERROR = `Number of people must be a whole number from 1 to ${MAX_PEOPLE}`;

/** From a form it comes as text, which may be blank or in a Japanese keyboard's wide digits. */
const peopleSchema = z.pipe(
  z.nullish(z.union([z.number(), z.string()], PEOPLE_ERROR)),
  z.transform((given, payload) => {
    const digits = String(given ?? "")
      .slice(0, 40)
      .normalize("NFKC")
      .trim();
    if (/^\d+$/.test(digits) && +digits >= 1 && +digits <= MAX_PEOPLE) return +digits;
    if (digits) payload.issues.push({ code: "custom", message: PEOPLE_ERROR, input: given });
    return null;
  }),
);

/** The form as it is for someone who requests places on a course. */
export const bookingEnquirySchema = z.extend(enquirySchema, { coursePeople: peopleSchema });
