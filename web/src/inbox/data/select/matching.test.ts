import { queries } from "@contract/queries";
import { expect, test } from "vitest";
import { aMessage } from "../../../../../tests/support/a-message";
import { select } from "./matching";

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
