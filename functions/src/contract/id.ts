import * as z from "zod/mini";

/** Ids become document names, which may not hold a slash or look like `__x__`. */
export const idSchema = z
  .string("An id must be text")
  .check(z.regex(/^[A-Za-z0-9][\w-]{0,127}$/, "That is not an id"));

/** Who did something, under the name that they had then. */
export const actorSchema = z.object({ id: z.string(), name: z.string() });
