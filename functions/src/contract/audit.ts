import * as z from "zod/mini";
import { actorSchema } from "./actor";
import { idSchema } from "./id";

export const AUDIT_PAGE_SIZE = 50;

export const auditEntrySchema = z.object({
  id: idSchema,
  at: z.iso.datetime(),
  by: actorSchema,
  action: z.enum([
    "exported",
    "downloadedSender",
    "backedUp",
    "restored",
    "erased",
    "erasedSender",
    "imported",
    "tookBack",
    "invited",
    "grantedAdmin",
    "removed",
    "liftedFactor",
    "changedSettings",
  ]),
  /** Of messages. */
  count: z.optional(z.int()),
  /** A colleague's address, or the names of settings. Never a visitor's words or address. */
  subjects: z.optional(z.array(z.string())),
});

export type AuditEntry = z.output<typeof auditEntrySchema>;
