import { toRow } from "@contract/row";
import { expect, test } from "vitest";
import { aMessage } from "../../../../../tests/support/a-message";
import { isSearching, scopeOf, searchIn, split } from "./scope";
import { findableOf, toText } from "./search";

const rowsOf = (messages) => messages.map(toRow).map((row) => ({ ...row, findable: findableOf(row) }));
const idsOf = (rows) => rows.map(({ id }) => id);

const known = [
  aMessage({ id: "open", reference: "2222-2222" }),
  aMessage({
    id: "handled",
    reference: "3333-3333",
    status: "handled",
    isRead: true,
    ownerId: "sam",
    outcome: { kind: "won" },
  }),
  aMessage({ id: "spam", reference: "CCCC-4444", status: "spam" }),
  aMessage({ id: "ben", reference: "5555-5555", firstName: "Ben", lastName: "Okafor" }),
];

function results({ view = "inbox", unreadOnly = false, facets = {}, search = "", searchesText = false }) {
  const reader = { userId: "sam", topics: [], today: "2026-03-01" };
  const scope = scopeOf({ view, unreadOnly, topic: null, facets }, reader, isSearching({ search }));
  const texts = new Map(known.map(({ id, description }) => [id, toText(description)]));
  return searchIn(split(rowsOf(known), scope), search, searchesText ? texts : undefined);
}

const found = (params) => idsOf(results(params).inside);

test.each(["", "   ", "\u200b"])("%j is no search, so the Inbox holds what is open", (search) => {
  expect(found({ search })).toEqual(["open", "ben"]);
});

test("a search of the Inbox reaches handled messages, but not Spam", () => {
  expect(found({ search: "ruiz" })).toEqual(["open", "handled"]);
});

test("a search keeps to the filters that are set", () => {
  expect(found({ search: "ruiz", unreadOnly: true })).toEqual(["open"]);
});

test("a search of another view stays in that view", () => {
  expect(found({ view: "spam", search: "ruiz" })).toEqual(["spam"]);
});

test("message text is searched on request", () => {
  expect(found({ search: "okafor racks" })).toEqual([]);
  expect(found({ search: "okafor racks", searchesText: true })).toEqual(["ben"]);
});

test("a reference finds its message from any view", () => {
  expect(found({ view: "handled", search: "cccc 4444" })).toEqual(["spam"]);
});

test("matches outside the view are counted, except the one that a reference already shows", () => {
  expect(idsOf(results({ search: "ruiz" }).outside)).toEqual(["spam"]);
  expect(results({ search: "CCCC-4444" }).outside).toEqual([]);
});

test.each([
  [{ owner: "sam" }, ["handled"]],
  [{ owner: "(none)" }, ["open", "ben"]],
  [{ outcome: "won" }, ["handled"]],
  [{ outcome: "won", owner: "(none)" }, []],
  // They came on March 1 in London, and the evening before where the company is.
  [{ period: "2026-02-28..2026-02-28" }, ["open", "handled", "ben"]],
  [{ period: "2026-03-01..2026-03-01" }, []],
  [{ period: "week" }, ["open", "handled", "ben"]],
])("the filters %j leave %j", (facets, ids) => {
  expect(found({ view: "all", facets })).toEqual(ids);
});

test.each(["Cloud", "Cloud Computing", "cloud-computing"])(
  "a renamed topic, asked for as %s, holds its messages from before and after",
  (topic) => {
    const topics = [{ id: "cloud-computing", label: "Cloud" }];
    const messages = ["cloud", "cloud-computing", "wireless", null].map((topicId) =>
      aMessage({ id: topicId, topicId }),
    );
    const scope = scopeOf({ view: "inbox", topic, facets: {} }, { topics });
    expect(idsOf(split(rowsOf(messages), scope).inside)).toEqual(["cloud-computing", "cloud"]);
  },
);
