import * as z from "zod/mini";
import { trueOrFalse } from "./fields";

/** The hour, in the company's time zone, from which the digest is sent. */
export const DIGEST_HOUR = 7;

export const preferencesSchema = z.object({
  mailsAssignments: trueOrFalse("mailsAssignments"),
  mailsDigest: trueOrFalse("mailsDigest"),
});

export type Preferences = z.output<typeof preferencesSchema>;
