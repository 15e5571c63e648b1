import * as z from "zod/mini";
import { knownEmailSchema, plainAddress } from "./address";
import { MAX_LENGTH } from "./limits";
import { cleanText } from "./text";

/** `@example.com`, `*@example.com` and `https://www.example.com/` all mean that domain. */
const plainRule = (typed: string) =>
  plainAddress(typed)
    .toLowerCase()
    .replace(/^(\*?@|\*\.|(https?:\/\/)?(www\.(?=[^@]*$))?)|\/$/g, "");

const isRule = (rule: string) => knownEmailSchema.safeParse(rule.includes("@") ? rule : `a@${rule}`).success;

/** An address, or a domain with all that lies under it. */
export const senderRuleSchema = cleanText("A sender", MAX_LENGTH.email, plainRule).check(
  z.refine(isRule, { error: ({ input }) => `“${String(input)}” is neither an address nor a domain` }),
);
