import * as z from "zod/mini";
import { idSchema } from "./fields";

export const fileSchema = z.object({ id: idSchema, name: z.string(), type: z.string(), size: z.int() });

export type AttachedFile = z.output<typeof fileSchema>;

/** A file has one of these types only if its bytes say so. */
export const PICTURE_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif"];

/** What the sender's system calls a file. Neither is trusted. */
export const uploadSchema = z.object({
  name: z._default(z.string("name must be given once"), ""),
  type: z._default(z.string("type must be given once"), ""),
});
