import { expect, test } from "vitest";
import { parseParams, pathTo } from "./params";

const START = {
  view: "inbox",
  unreadOnly: false,
  topic: null,
  facets: {},
  search: "",
  searchesText: false,
  messageId: null,
};

test("the bare dashboard is the unfiltered Inbox", () => {
  expect(parseParams("")).toEqual(START);
  expect(pathTo(START)).toBe("/dashboard");
});

test("the link in a notice opens its message", () => {
  expect(parseParams("?message=m1")).toEqual({ ...START, messageId: "m1" });
});

test("every part of a place survives the trip through a URL", () => {
  const params = {
    view: "follow-up",
    unreadOnly: true,
    topic: "VoIP & Video",
    facets: { owner: "sam", period: "2026-01-01..2026-03-31", outcome: "won", source: "A & B" },
    search: "o'neil+wan #2 100% 李 ",
    searchesText: true,
    messageId: "m1",
  };
  expect(parseParams(new URL(pathTo(params), "https://linklight.example").search)).toEqual(params);
});

test("searching message text ends with the search", () => {
  expect(pathTo({ view: "spam", search: "", searchesText: true })).toBe("/dashboard?view=spam");
});

test.each([
  "?view=archive",
  "?topic=",
  "?period=2026-02-30..2026-03-01",
  "?period=ever",
  "?message=",
  "?message=m1/history",
  "?message=__x__",
])("%s is ignored", (query) => expect(parseParams(query)).toEqual(START));
