import { queries, VIEWS } from "@contract/queries";
import { afterEach, expect, test, vi } from "vitest";

import file from "../../firestore.indexes.json";
import { everyQuery } from "../../scripts/smoke/every-query";
import { isServed } from "./is-served";

afterEach(() => vi.restoreAllMocks());

const unserved = (specs, changes = {}) => specs.filter((spec) => !isServed(spec, { ...file, ...changes }));

test("every query has the index that production needs for it", () => {
  expect(unserved(everyQuery())).toEqual([]);
});

test.each(Object.keys(queries))("queries.%s is among those checked", (name) => {
  const query = vi.spyOn(queries, name);
  const checked = everyQuery();
  expect(query).toHaveBeenCalled();
  for (const { value } of query.mock.results) expect(checked).toContain(value);
});

test.each(VIEWS)("the %s view is checked with and without each filter", (view) => {
  const query = vi.spyOn(queries, "view");
  everyQuery();
  for (const unreadOnly of [false, true]) {
    for (const topicIds of [[], [expect.any(String)]]) {
      expect(query).toHaveBeenCalledWith(expect.objectContaining({ view, unreadOnly, topicIds }));
    }
  }
});

// This shows both that no index is paid for in vain and that the check notices a missing one.
test.each(file.indexes.map((index) => [index.fields.map(({ fieldPath }) => fieldPath).join(", "), index]))(
  "some query fails without the index on %s",
  (_fields, index) => {
    const indexes = file.indexes.filter((other) => other !== index);
    expect(unserved(everyQuery(), { indexes })).not.toEqual([]);
  },
);

test.each([
  ["messages", "updatedAt", queries.changedSince(new Date(0))],
  ["messages", "notices", queries.heldForSummary()],
  ["history", "at", queries.history("m1")],
  ["history", "addressKeys", queries.entriesNaming("ana@example.com")],
  ["signIns", "*", queries.userSignIns("sam")],
])("exempting %s.%s from indexing would be noticed", (collectionGroup, fieldPath, query) => {
  expect(isServed(query, { ...file, fieldOverrides: [{ collectionGroup, fieldPath, indexes: [] }] })).toBe(
    false,
  );
});

test.each([
  ["the opposite order", { orderBy: ["createdAt", "asc"] }],
  ["another sort field", { orderBy: ["updatedAt", "desc"] }],
  ["another filter", { where: [["company", "==", "Sample Freight"]] }],
  ["a range in place of an equality", { where: [["emailKey", ">", "a"]] }],
  ["another collection", { collection: "erasures" }],
])("a composite index does not stretch to %s", (_difference, change) => {
  expect(isServed({ ...queries.fromSender("ana@example.com"), ...change }, file)).toBe(false);
});
