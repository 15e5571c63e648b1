import * as z from "zod/mini";
import { figure } from "./figures";
import { MAX_LENGTH, MAX_VALUE } from "./limits";
import { cleanText } from "./text";

const VALUE_ERROR = `Value must be a number from 0 to ${figure(MAX_VALUE)}`;
const CURRENCY_ERROR = "currency must be a code of three capitals, such as USD";

export const currencySchema = z.string(CURRENCY_ERROR).check(z.regex(/^[A-Z]{3}$/, CURRENCY_ERROR));

/** What came of an enquiry. */
export const outcomeSchema = z.discriminatedUnion(
  "kind",
  [
    z.strictObject({
      kind: z.literal("won"),
      value: z
        .optional(z.number(VALUE_ERROR).check(z.gte(0, VALUE_ERROR), z.lte(MAX_VALUE, VALUE_ERROR)))
        .check(z.describe("In dollars rather than cents")),
      currency: z.optional(currencySchema).check(z.describe("Of the value. The company's, unless given")),
    }),
    z.strictObject({ kind: z.literal("lost"), reason: z.optional(cleanText("Reason", MAX_LENGTH.reason)) }),
    z.strictObject({ kind: z.literal("not-a-lead") }),
  ],
  "outcome must be null, or have the kind won, lost or not-a-lead",
);

export type Outcome = z.output<typeof outcomeSchema>;

/** As it is stored: a value keeps the currency of its day, and nothing empty is kept. */
export function completeOutcome(outcome: Outcome, companyCurrency: string): Outcome {
  if (outcome.kind === "lost") return outcome.reason ? outcome : { kind: "lost" };
  if (outcome.kind !== "won") return outcome;
  const { value, currency = companyCurrency } = outcome;
  return value === undefined ? { kind: "won" } : { kind: "won", value, currency };
}
