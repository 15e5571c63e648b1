import type { Fault } from "../../schema/fault";
import { CURRENCY_MARK } from "../../schema/fields";
import type { Entry } from "../read/entries";
import { walk } from "../read/walk";

/** A price that names another currency would be shown in the company's. */
export function foreignPrices(entries: Entry[]): Fault[] {
  const company = entries.find(({ kind }) => kind === "company")?.data as { currency: string } | undefined;
  if (!company) return [];
  const { currency } = company;
  const money = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
  const isForeign = (typed: string) => {
    const [mark = currency] = CURRENCY_MARK.exec(typed.normalize("NFKC")) ?? [];
    return mark.toUpperCase() !== currency && !money.format(0).includes(mark);
  };
  return entries.flatMap(({ file, root, raw }) =>
    [...walk(root, raw)]
      .filter(
        ({ field, value }) =>
          field.name === "price" && field.read?.(String(value)) !== undefined && isForeign(String(value)),
      )
      .map(({ path, value }) => ({
        file,
        path,
        message: `"${String(value)}" is not in ${currency}. Write the amount in ${currency}, or change the currency in company.yml.`,
      })),
  );
}
