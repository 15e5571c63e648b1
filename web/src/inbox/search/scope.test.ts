import { expect, test } from "vitest";
import { queries } from "@contract/queries";
import { toRow } from "@contract/row";
import { aMessage } from "../../../../tests/support/a-message";
import { isSearching, createScope, searchRows, select, split } from "./scope";
import { toSearchableDetails, toSearchableText } from "./text";

const rowsOf = (messages) =>
  messages.map(toRow).map((row) => ({ ...row, searchable: toSearchableDetails(row) }));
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
  const reader = { userId: "sam", topics: [], colleagues: [], today: "2026-03-01" };
  const scope = createScope({ view, unreadOnly, topic: null, facets }, reader, isSearching({ search }));
  const texts = new Map(known.map(({ id, description }) => [id, toSearchableText(description)]));
  return searchRows(split(rowsOf(known), scope), search, searchesText ? texts : undefined);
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
    const scope = createScope({ view: "inbox", topic, facets: {} }, { topics });
    expect(idsOf(split(rowsOf(messages), scope).inside)).toEqual(["cloud-computing", "cloud"]);
  },
);

const sentOn = (day, fields) => aMessage({ createdAt: `2026-03-0${day}T12:00:00.000Z`, ...fields });

const messages = [
  sentOn(1, { id: "plain" }),
  sentOn(2, { id: "sam's", ownerId: "sam", topicId: "cabling", isRead: true, followUpOn: "2026-04-01" }),
  sentOn(3, { id: "kim's", ownerId: "kim", topicId: "cabling" }),
  sentOn(4, { id: "handled", status: "handled", ownerId: "sam", followUpOn: "2026-04-02" }),
  sentOn(5, { id: "spam", status: "spam", followUpOn: "2026-04-03" }),
  sentOn(6, { id: "trash", status: "trash", followUpOn: "2026-04-04" }),
];

function idsIn(filters, among = messages) {
  const spec = queries.view({ userId: "sam", unreadOnly: false, topicIds: [], ...filters });
  return select(spec, among).map(({ id }) => id);
}

test.each([
  [{ view: "inbox" }, ["kim's", "sam's", "plain"]],
  [{ view: "inbox", unreadOnly: true }, ["kim's", "plain"]],
  [{ view: "inbox", topicIds: ["cabling"] }, ["kim's", "sam's"]],
  [{ view: "inbox", unreadOnly: true, topicIds: ["cabling"] }, ["kim's"]],
  [{ view: "mine" }, ["sam's"]],
  [{ view: "follow-up" }, ["sam's", "handled"]],
  [{ view: "handled" }, ["handled"]],
  [{ view: "spam" }, ["spam"]],
  [{ view: "trash" }, ["trash"]],
])("%j lists %j", (filters, ids) => {
  expect(idsIn(filters)).toEqual(ids);
});

test("ties are broken as Firestore does: by the id's code points, in the direction of the order", () => {
  const tied = ["a", "B", "c"].map((id) => aMessage({ id, followUpOn: "2026-04-01" }));
  expect(idsIn({ view: "inbox" }, tied)).toEqual(["c", "a", "B"]);
  expect(idsIn({ view: "follow-up" }, tied)).toEqual(["B", "a", "c"]);
});

test("unfinished work of someone who is off the team is under No owner, and what they finished is not", () => {
  const rows = rowsOf([
    aMessage({ id: "open", ownerId: "gone" }),
    aMessage({ id: "to-follow-up", ownerId: "gone", status: "handled", followUpOn: "2026-04-01" }),
    aMessage({ id: "finished", ownerId: "gone", status: "handled" }),
    aMessage({ id: "owned", ownerId: "sam" }),
  ]);
  const reader = { userId: "sam", topics: [], colleagues: [{ id: "sam" }], today: "" };
  const { includes } = createScope({ view: "all", facets: { owner: "(none)" } }, reader);
  expect(idsOf(rows.filter(includes))).toEqual(["open", "to-follow-up"]);
});
