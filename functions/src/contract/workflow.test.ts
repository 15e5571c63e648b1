import { expect, test } from "vitest";
import { aMessage } from "../../../tests/support/a-message";
import { resolveChanges } from "./workflow";

const EARLIER = "2026-03-02T09:00:00.000Z";
const NOW = "2026-03-05T09:00:00.000Z";

const open = aMessage();
const handled = aMessage({ status: "handled", handledAt: EARLIER });
const filtered = aMessage({ status: "spam", spamReason: "trap" });

const after = (message, changes) => ({ ...message, ...resolveChanges(changes, message, NOW) });

test("only the fields that would differ are altered", () => {
  const changes = { isRead: false, ownerId: "sam", topic: null, followUpOn: undefined };
  const message = aMessage({ topic: "Cabling", followUpOn: "2026-04-01" });
  expect(resolveChanges(changes, message, NOW)).toStrictEqual({ ownerId: "sam", topic: null, topicId: null });
});

test("handling a message stamps it, and reopening takes the stamp away", () => {
  expect(after(open, { status: "handled" })).toEqual({ ...open, status: "handled", handledAt: NOW });
  expect(after(handled, { status: "open" })).toEqual(open);
});

test("handling it a second time changes nothing", () => {
  expect(resolveChanges({ status: "handled" }, handled, NOW)).toStrictEqual({});
});

test("marking as spam gives the reason and starts the countdown to erasure", () => {
  expect(after(open, { status: "spam" })).toEqual({
    ...open,
    status: "spam",
    spamReason: "admin",
    discardedAt: NOW,
  });
});

test("Not spam leaves an ordinary open message", () => {
  expect(after(filtered, { status: "open" })).toEqual(open);
  expect(after(after(open, { status: "spam" }), { status: "open" })).toEqual(open);
});

test.each([open, handled, filtered])(
  "a message that is $status comes back from Trash as it was",
  (message) => {
    const trashed = after(message, { status: "trash" });
    expect(trashed).toMatchObject({ status: "trash", discardedAt: NOW });
    expect(after(trashed, { restore: true })).toEqual(message);
  },
);

test("restoring what is not in Trash changes nothing", () => {
  expect(resolveChanges({ restore: true }, handled, NOW)).toStrictEqual({});
});
