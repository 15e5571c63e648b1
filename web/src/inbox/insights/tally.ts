import type { Row } from "@contract/row";
import { company } from "~/company/company";

export interface Tally {
  enquiries: number;
  won: number;
  /** What was won, by currency. Currencies are never added together. */
  values: Record<string, number>;
}

export function tallyOf(rows: readonly Row[]) {
  const tally: Tally = { enquiries: rows.length, won: 0, values: { [company.currency]: 0 } };
  for (const { outcome } of rows) {
    if (outcome?.kind !== "won") continue;
    const { value = 0, currency = company.currency } = outcome;
    tally.won++;
    tally.values[currency] = (tally.values[currency] ?? 0) + value;
  }
  return tally;
}

export function medianOf(numbers: number[]) {
  const sorted = Float64Array.from(numbers).sort();
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}
