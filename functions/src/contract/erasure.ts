import * as z from "zod/mini";
import { knownEmailSchema } from "./address";
import { MAX_LENGTH } from "./limits";
import { statusSchema } from "./message";
import { requiredText } from "./text";

const AT_MOST_ERROR = "atMost must be a whole number above zero";

/** With it, a message that someone has moved meanwhile is spared. */
export const erasureConditionSchema = z.object({ ifStatus: z.optional(statusSchema) });

export const senderErasureSchema = z.object({
  // Not made plain, because version 0.1.0 stored some addresses with what came along when they were pasted.
  email: requiredText("Email", MAX_LENGTH.email).check(
    z.refine((text) => knownEmailSchema.safeParse(text).success, "Email is invalid"),
  ),
  /** Answers after about this many, for a caller that shows progress. */
  atMost: z.optional(z.int(AT_MOST_ERROR).check(z.gte(1, AT_MOST_ERROR))),
});

export const senderErasureResultSchema = z.object({
  erased: z.int(),
  /** Other people's messages that the address, and any mail from it, was taken out of. Left out if none. */
  removedFrom: z.optional(z.int()),
  /** Left out once none is left. The next call erases more, and the sweep whatever no call does. */
  remaining: z.optional(z.int()),
});
