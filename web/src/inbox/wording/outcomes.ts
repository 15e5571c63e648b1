import type { Outcome } from "@contract/message";
import { money } from "./money";

export const OUTCOME_NAMES: Record<Outcome["kind"], string> = {
  won: "Won",
  lost: "Lost",
  "not-a-lead": "Not a lead",
};

function detailOf(outcome: Outcome) {
  if (outcome.kind === "lost") return outcome.reason;
  if (outcome.kind === "won" && outcome.currency) return money(outcome.value ?? 0, outcome.currency);
  return undefined;
}

/** "Won · $7,200". */
export const describeOutcome = (outcome: Outcome) =>
  [OUTCOME_NAMES[outcome.kind], detailOf(outcome)].filter(Boolean).join(" · ");
