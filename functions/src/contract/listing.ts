import * as z from "zod/mini";
import { MAX_PAGE_SIZE } from "./limits";
import { statusSchema } from "./message";

const LIMIT_ERROR = `limit must be a whole number from 1 to ${MAX_PAGE_SIZE}`;
const CURSOR_ERROR = "cursor must be the `next` of an earlier answer";

export const listingSchema = z.object({
  limit: z._default(
    z.pipe(
      z.coerce.number(LIMIT_ERROR),
      z.int(LIMIT_ERROR).check(z.gte(1, LIMIT_ERROR), z.lte(MAX_PAGE_SIZE, LIMIT_ERROR)),
    ),
    MAX_PAGE_SIZE,
  ),
  /** The last message's time in milliseconds and its id, so a page still follows after that message is erased. */
  cursor: z.optional(
    z.string(CURSOR_ERROR).check(z.regex(/^\d{1,14}\.[A-Za-z0-9][\w-]{0,127}$/, CURSOR_ERROR)),
  ),
  /** Comma-separated. */
  status: z.pipe(
    z.pipe(
      z._default(z.string("status must be given once, with commas between its values"), "open,handled"),
      z.transform((list) => [...new Set(list.split(",").map((status) => status.trim().toLowerCase()))]),
    ),
    z.array(statusSchema),
  ),
});

export type Listing = z.output<typeof listingSchema>;
