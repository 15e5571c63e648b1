import * as z from "zod/mini";

/** The hour, in the company's time zone, from which the digest is sent. */
export const DIGEST_HOUR = 7;

export const preferencesSchema = z.object({
  mailsAssignments: z.boolean("mailsAssignments must be true or false"),
  mailsDigest: z.boolean("mailsDigest must be true or false"),
});

export type Preferences = z.output<typeof preferencesSchema>;
