import * as z from "zod/mini";
import { emailSchema } from "./address";
import { userSchema } from "./user";

const MAX_RECIPIENTS = 20;
const RETENTION_ERROR = "Retention must be a whole number of days from 30 to 3,650";

export const settingsSchema = z.object({
  /** Who is told of a new message. Empty means every admin. */
  recipients: z
    .array(emailSchema, "recipients must be a list of addresses")
    .check(z.maxLength(MAX_RECIPIENTS, `At most ${MAX_RECIPIENTS} addresses can be notified`)),
  sendsReceipts: z.boolean("sendsReceipts must be true or false"),
  /** Messages older than this are erased. Null keeps them for good. */
  retentionDays: z.nullable(
    z.int(RETENTION_ERROR).check(z.gte(30, RETENTION_ERROR), z.lte(3_650, RETENTION_ERROR)),
  ),
  /** Whether what only the filter put in Spam is erased after 30 days. Missing until an admin has chosen. */
  erasesFilteredSpam: z.optional(z.boolean("erasesFilteredSpam must be true or false")),
});

/** What was accepted once stays readable, however the rules for an address change. */
export const storedSettingsSchema = z.extend(settingsSchema, { recipients: z.array(z.string()) });

export type Settings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = { recipients: [], sendsReceipts: false, retentionDays: null };

export const teamSchema = z.object({
  settings: settingsSchema,
  admins: z.array(userSchema),
  canSendMail: z.boolean(),
  hasWebhook: z.boolean(),
});
