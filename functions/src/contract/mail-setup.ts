import * as z from "zod/mini";
import { MAX_LENGTH } from "./limits";
import { cleanText } from "./text";

export const mailSetupSchema = z.object({
  /** Whether there is both a way out and a way in. */
  canReply: z.boolean(),
  /** Where answers are asked for. Null without a way in. */
  address: z.nullable(z.string()),
  /** Every address of the company's own, none of which is offered as a recipient. */
  ownAddresses: z.array(z.string()),
  takesForwardedMail: z.boolean(),
  /** Null unless one is fetched by IMAP. */
  mailbox: z.nullable(
    z.object({
      fetchedAt: z.nullable(z.iso.datetime()),
      problem: z.nullable(z.string()),
      /** No fetch has worked for 15 minutes. */
      isFailing: z.boolean(),
    }),
  ),
  /** The caller's own. */
  signature: z.string(),
});

export type MailSetup = z.output<typeof mailSetupSchema>;

export const signatureSchema = z.object({ signature: cleanText("Signature", MAX_LENGTH.signature) });

/** Null where none is configured. */
const connectionSchema = z.nullable(z.object({ problem: z.nullable(z.string()) }));

export const connectionsSchema = z.object({ smtp: connectionSchema, imap: connectionSchema });
