import { MAX_VALUE } from "@contract/limits";
import type { Outcome } from "@contract/message";
import { company } from "~/company";

const formats = new Map<string, Intl.NumberFormat>();

function currencyFormat(currency: string) {
  const options = { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" } as const;
  return (
    formats.get(currency) ??
    formats.set(currency, new Intl.NumberFormat(company.locale, options)).get(currency)!
  );
}

export const money = (value: number, currency: string) => currencyFormat(currency).format(value);

export const currencySymbol = (currency: string) =>
  currencyFormat(currency)
    .formatToParts(0)
    .find(({ type }) => type === "currency")?.value ?? currency;

/** For a field, in a way that `readAmount` takes back. */
export const writeAmount = (value?: number) =>
  value?.toLocaleString("en-US", {
    minimumFractionDigits: Number.isInteger(value) ? 0 : 2,
    maximumFractionDigits: 2,
  }) ?? "";

const GROUPED = /^\d{1,3}(?:([,.' ])\d{2,3}(?:\1\d{2,3})*)$/;

function parseNumber(typed: string) {
  const [, whole = typed, fraction = "0"] = /^(.*?)[.,](\d{1,2})$/.exec(typed) ?? [];
  const isComplete = /^\d*$/.test(whole) || (GROUPED.test(whole) && /\d{3}$/.test(whole));
  return isComplete ? Number(`${whole.replace(/\D/g, "")}.${fraction}`) : undefined;
}

/** An amount as people type it: 7200, $7,200.50, 7.200,50 or 7 200. Blank is no value, and no error. */
export function readAmount(text: string, currency: string): { value?: number; error?: string } {
  const typed = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replaceAll("’", "'")
    .trim();
  if (!typed) return {};
  const [, before = "", digits = "", after = ""] = /^([^\d.,]*)(.*?)(\D*)$/s.exec(typed) ?? [];
  const unit = `${before}${after}`.replace(/\s/g, "").toUpperCase().replace(currency, "");
  const value = digits ? parseNumber(digits) : undefined;

  if (value === undefined) return { error: "Type the value as a number, such as 7200 or 7,200.50." };
  if (unit.includes("-")) return { error: "The value cannot be negative." };
  if (!currencySymbol(currency).toUpperCase().endsWith(unit))
    return { error: `Type the value in ${currency}, in digits alone.` };
  if (/^\d+\.\d{3}$/.test(digits)) return { error: `${digits} can be read in two ways. Leave out the dot.` };
  if (value > MAX_VALUE) return { error: `The value can be at most ${money(MAX_VALUE, currency)}.` };
  return { value };
}

export const OUTCOME_NAMES: Record<Outcome["kind"], string> = {
  won: "Won",
  lost: "Lost",
  "not-a-lead": "Not a lead",
};

function outcomeDetail(outcome: Outcome) {
  if (outcome.kind === "lost") return outcome.reason;
  if (outcome.kind === "won" && outcome.currency) return money(outcome.value ?? 0, outcome.currency);
  return undefined;
}

/** "Won · $7,200". */
export const describeOutcome = (outcome: Outcome) =>
  [OUTCOME_NAMES[outcome.kind], outcomeDetail(outcome)].filter(Boolean).join(" · ");
