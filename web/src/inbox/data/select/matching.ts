import type { Filter, QuerySpec } from "@contract/queries";
import type { Row } from "@contract/row";

/** All that lists are ordered by. */
export type Sortable = Pick<Row, "id" | "createdAt" | "lastActivityAt" | "followUpOn">;

function testOf([name, operator, wanted]: Filter): (item: Sortable) => boolean {
  const field = name as keyof Sortable;
  if (operator === "==") return (item) => item[field] === wanted;
  if (operator === "in") return (item) => (wanted as readonly unknown[]).includes(item[field]);
  return (item) => {
    const value = item[field];
    return value !== null && (operator === ">" ? value > wanted : value <= wanted);
  };
}

export function allOf<Item>(tests: ((item: Item) => boolean)[]) {
  return (item: Item) => {
    for (const test of tests) if (!test(item)) return false;
    return true;
  };
}

/** Firestore's verdict, reached in the tab. A view is defined once, by its query. */
export const matcherOf = ({ where }: QuerySpec) => allOf(where.map(testOf));

const compareText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

/** Firestore's order, in which the id breaks ties. */
export function orderOf({ orderBy: [name, direction] = ["id", "asc"] }: QuerySpec) {
  const field = name as keyof Sortable;
  const sign = direction === "asc" ? 1 : -1;
  return (a: Sortable, b: Sortable) =>
    sign * (compareText(a[field] ?? "", b[field] ?? "") || compareText(a.id, b.id));
}

export const select = <Item extends Sortable>(spec: QuerySpec, items: readonly Item[]) =>
  items.filter(matcherOf(spec)).sort(orderOf(spec));
