import * as z from "zod/mini";

export const missedRecipientSchema = z.object({
  address: z.string(),
  /** Only a temporary failure may pass by itself. `refused` is about the mail or its sender, not the address. */
  cause: z.enum(["temporary", "refused", "badAddress"]),
  /** In the mail server's words. */
  reason: z.string(),
});

export type MissedRecipient = z.output<typeof missedRecipientSchema>;

/** How far a notice or a reply has come. */
export const deliverySchema = z.object({
  state: z.enum([
    "queued",
    "sending",
    "sent",
    "failed",
    // Of a notice. One that is over the hourly cap is held until a summary covers it.
    "held",
    "summarised",
    "skipped",
    "off",
    // Of a reply: sent from a mail program, taken back in time, or given up on.
    "recorded",
    "undone",
    "dismissed",
  ]),
  attempts: z.int(),
  /** When to try next. While sending, this is the end of the lease. */
  dueAt: z.nullable(z.iso.datetime()),
  changedAt: z.iso.datetime(),
  /** While sending, a random token. Only the attempt that holds it may record a result. */
  lease: z.optional(z.string()),
  /** Why it failed or was skipped. It is for people to read, and no code depends on its words. */
  detail: z.nullable(z.string()),
  /** Who has the mail. A retry leaves them out. */
  reached: z.optional(z.array(z.string())),
  /** Who lacks it after an attempt or a bounce. */
  missed: z.optional(z.array(missedRecipientSchema)),
  /** Skipped because its message was in Spam or Trash. It is sent if the message comes back. */
  isPaused: z.optional(z.boolean()),
});

export type Delivery = z.output<typeof deliverySchema>;

export const CHANNELS = ["team", "webhook", "receipt", "answer", "report"] as const;

export type Channel = (typeof CHANNELS)[number];

export const noticesSchema = z.partialRecord(z.enum(CHANNELS), deliverySchema);

export type Notices = z.output<typeof noticesSchema>;

/** The receipt failed because the visitor's address is wrong, which no retry mends. */
export const isAddressRefused = (receipt?: Pick<Delivery, "state" | "missed">) =>
  receipt?.state === "failed" && Boolean(receipt.missed?.some(({ cause }) => cause === "badAddress"));
