import type { Message } from "@contract/message";
import type { Filter, QuerySpec } from "@contract/queries";

function passes(message: Message, [field, operator, wanted]: Filter) {
  const value = message[field as keyof Message];
  if (operator === "==") return value === wanted;
  if (typeof value !== "string") return false;
  if (operator === "in") return (wanted as readonly string[]).includes(value);
  return operator === ">" ? value > wanted : value <= wanted;
}

/** Firestore's verdict, reached in the tab. A view is defined once, by its query. */
export const matches = ({ where }: QuerySpec, message: Message) =>
  where.every((filter) => passes(message, filter));

const compareText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

/** Firestore's order, in which the id breaks ties. */
export function orderOf({ orderBy: [field, direction] = ["id", "asc"] }: QuerySpec) {
  const keyOf = (message: Message) =>
    message[field as "id" | "createdAt" | "lastActivityAt" | "followUpOn"] ?? "";
  const sign = direction === "asc" ? 1 : -1;
  return (a: Message, b: Message) => sign * (compareText(keyOf(a), keyOf(b)) || compareText(a.id, b.id));
}

export const select = (spec: QuerySpec, messages: readonly Message[]) =>
  messages.filter((message) => matches(spec, message)).sort(orderOf(spec));
