import * as z from "zod/mini";

export const CHANNELS = ["team", "webhook", "receipt", "answer"] as const;

export type Channel = (typeof CHANNELS)[number];

export const noticeSchema = z.object({
  state: z.enum([
    "queued",
    "sending",
    "sent",
    "failed",
    // Over the hourly cap: waiting for a summary, then covered by one.
    "held",
    "summarised",
    "skipped",
    "off",
  ]),
  attempts: z.int(),
  /** When to try next. While sending, this is the end of the lease. */
  dueAt: z.nullable(z.iso.datetime()),
  changedAt: z.iso.datetime(),
  /** Why it failed or was skipped, or which recipients were refused. */
  detail: z.nullable(z.string()),
  /** Who already has a mail that failed for others. A retry leaves them out. */
  reached: z.optional(z.array(z.string())),
});

export type Notice = z.output<typeof noticeSchema>;

export const noticesSchema = z.partialRecord(z.enum(CHANNELS), noticeSchema);

export type Notices = z.output<typeof noticesSchema>;

// nodemailer's words for a lasting refusal. A 5.7 code is about the sender's rights, not the address.
const ADDRESS_REFUSED = /all recipients were rejected: 5\d\d(?![ -]5\.7\.)/;

/** The receipt failed because the visitor's address is wrong, which no retry mends. */
export const isAddressRefused = (receipt?: Pick<Partial<Notice>, "state" | "detail">) =>
  receipt?.state === "failed" && ADDRESS_REFUSED.test(receipt.detail ?? "");
