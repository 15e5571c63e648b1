import { expect, test } from "vitest";
import { aMessage } from "../../../../../tests/support/a-message";
import { select } from "./matching";
import { isSearching, scopeOf, searchIn, searchOutside, searchScopeOf } from "./scope";

const known = [
  aMessage({ id: "open", reference: "2222-2222" }),
  aMessage({ id: "handled", reference: "3333-3333", status: "handled", isRead: true }),
  aMessage({ id: "spam", reference: "CCCC-4444", status: "spam" }),
  aMessage({ id: "ben", reference: "5555-5555", firstName: "Ben", lastName: "Okafor" }),
];

function found({ view = "inbox", unreadOnly = false, search = "", searchesText = false }) {
  const scope = (isSearching({ search }) ? searchScopeOf : scopeOf)(
    { view, unreadOnly, topic: null },
    { userId: "sam", topics: [] },
  );
  return searchIn(select(scope, known), known, { search, searchesText }).map(({ id }) => id);
}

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
  const spam = known.filter(({ status }) => status === "spam");
  expect(searchOutside(spam, known, { search: "ruiz", searchesText: false })).toEqual(spam);
  expect(searchOutside(spam, known, { search: "CCCC-4444", searchesText: false })).toEqual([]);
});

test.each(["Cloud", "Cloud Computing", "cloud-computing"])(
  "a renamed topic, asked for as %s, holds its messages from before and after",
  (topic) => {
    const topics = [{ id: "cloud-computing", label: "Cloud" }];
    const messages = ["cloud", "cloud-computing", "wireless", null].map((topicId) =>
      aMessage({ id: topicId, topicId }),
    );
    const scope = scopeOf({ view: "inbox", topic }, { topics });
    expect(select(scope, messages).map(({ id }) => id)).toEqual(["cloud-computing", "cloud"]);
  },
);
