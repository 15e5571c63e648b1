import * as z from "zod/mini";

/** Ids become document names, which may not hold a slash or look like `__x__`. */
export const idSchema = z
  .string("An id must be text")
  .check(z.regex(/^[A-Za-z0-9][\w-]{0,127}$/, "That is not an id"));
