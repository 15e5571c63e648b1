const ORDERS = { asc: "ASCENDING", desc: "DESCENDING" };

const isEquality = ([, operator]) => ["==", "in", "array-contains"].includes(operator);

/** The fields that an index must start with, in any order, and those it must then be sorted by. */
function needsOf({ collection, isGroup, where, orderBy }) {
  const ranges = where.filter((filter) => !isEquality(filter)).map(([field]) => field);
  // Firestore sorts by any range field that the query does not, and every index ends with the document's name.
  const sorted = new Set([orderBy?.[0], ...ranges.sort()].filter((field) => field && field !== "__name__"));
  return {
    group: collection.split("/").at(-1),
    scope: isGroup ? "COLLECTION_GROUP" : "COLLECTION",
    equal: where.filter(isEquality).map(([field]) => field),
    sorted: [...sorted],
    order: ORDERS[orderBy?.[1] ?? "asc"],
  };
}

/** Every field is indexed both ways, unless it or the nearest map around it has an override. */
function hasSingleFieldIndex(field, { group, scope, order }, overrides) {
  const [override] = overrides
    .filter(({ collectionGroup }) => collectionGroup === group)
    .filter(({ fieldPath }) => fieldPath === "*" || `${field}.`.startsWith(`${fieldPath}.`))
    .sort((a, b) => b.fieldPath.length - a.fieldPath.length);
  // A collection group has no index unless it is declared.
  if (!override) return scope === "COLLECTION";
  return override.indexes.some(
    (index) => (index.arrayConfig ?? index.order === order) && (index.queryScope ?? "COLLECTION") === scope,
  );
}

function fits({ collectionGroup, queryScope, fields }, { group, scope, equal, sorted, order }) {
  const [head, tail] = [fields.slice(0, equal.length), fields.slice(equal.length)];
  return (
    collectionGroup === group &&
    queryScope === scope &&
    fields.length === equal.length + sorted.length &&
    head.every((field) => equal.includes(field.fieldPath) && field.order) &&
    tail.every((field, at) => field.fieldPath === sorted[at] && field.order === order)
  );
}

/**
 * Whether production Firestore would run a query with this index file; the emulator runs any query.
 * Production can also merge composite indexes. That is slower, and the file does not rely on it.
 */
export function isServed(query, { indexes, fieldOverrides }) {
  const needs = needsOf(query);
  const fields = [...needs.equal, ...needs.sorted];
  const isSimple = needs.sorted.length === 0 || fields.length === 1;
  return (
    (isSimple && fields.every((field) => hasSingleFieldIndex(field, needs, fieldOverrides))) ||
    indexes.some((index) => fits(index, needs))
  );
}
