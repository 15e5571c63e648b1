import * as z from "zod/mini";
import { apiMessageSchema } from "./api-message";
import { senderErasureSchema } from "./erasure";
import { apiEntrySchema } from "./history";
import { idSchema } from "./id";

export const senderDataRequestSchema = z.object({
  email: senderErasureSchema.shape.email,
  cursor: z.optional(idSchema),
});

const heldSchema = z.object({
  id: z.string(),
  reference: z.string(),
  /** Left out where the message is someone else's. */
  message: z.optional(apiMessageSchema),
  /** Of someone else's, only the mails from this address and our replies to it. */
  conversation: z.array(apiEntrySchema),
});

export type Held = z.output<typeof heldSchema>;

export const senderDataSchema = z.object({
  data: z.array(heldSchema),
  /** Whether the settings name the address. */
  isBlocked: z.boolean(),
  isAllowed: z.boolean(),
  next: z.nullable(z.string()),
});

export type SenderData = z.output<typeof senderDataSchema>;
