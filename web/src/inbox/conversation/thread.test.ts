import { expect, test } from "vitest";
import { describeEntry } from "./thread";

const sam = { id: "sam", name: "Sam" };
const colleagues = [sam, { id: "kim", name: "Kim" }];

const lineFor = (entry) => describeEntry({ kind: "change", by: sam, before: {}, ...entry }, colleagues);

test.each([
  ["open", "handled", "Sam marked it as handled"],
  ["open", "spam", "Sam marked it as spam"],
  ["handled", "open", "Sam reopened it"],
  ["spam", "open", "Sam marked it as not spam"],
  ["spam", "trash", "Sam moved it to Trash"],
  ["trash", "handled", "Sam restored it"],
])("a move from %s to %s reads: %s", (from, to, line) => {
  expect(lineFor({ before: { status: from }, after: { status: to } })).toBe(line);
});

test.each([
  [{ isRead: true }, "Sam read it"],
  [{ isRead: false }, "Sam marked it unread"],
  [{ ownerId: "sam" }, "Sam took ownership"],
  [{ ownerId: "kim" }, "Sam assigned it to Kim"],
  [{ ownerId: "gone" }, "Sam assigned it to a former colleague"],
  [{ ownerId: null }, "Sam removed the owner"],
  [{ followUpOn: "2026-03-01" }, "Sam set follow-up to Mar 1"],
  [{ followUpOn: null }, "Sam cleared the follow-up"],
  [{ topic: "Cabling" }, "Sam set the topic to Cabling"],
  [{ topic: null }, "Sam removed the topic"],
  [{ status: "handled", isRead: true }, "Sam marked it as handled"],
  [{ status: "handled", ownerId: "sam" }, "Sam marked it as handled and took ownership"],
])("%j reads: %s", (after, line) => {
  expect(lineFor({ after })).toBe(line);
});

test.each([
  ["kim", "Sam reopened it. Its owner has left, so it went to Kim"],
  [null, "Sam reopened it. Its owner has left, so it has none"],
])("a former colleague's message that passes to %s reads: %s", (ownerId, line) => {
  const before = { status: "handled", ownerId: "gone" };
  expect(lineFor({ before, after: { status: "open", ownerId } })).toBe(line);
});

test("an undo says that it is one", () => {
  expect(lineFor({ kind: "undo", after: { ownerId: null } })).toBe("Sam removed the owner (undo)");
});
