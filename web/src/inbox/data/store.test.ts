import { expect, test } from "vitest";
import { toRow } from "@contract/row";
import { aMessage } from "../../../../tests/support/a-message";
import { createInboxStore } from "./store";

const OPENED_AT = "2026-03-02T09:00:00.000Z";
const LATER = "2026-03-02T10:00:00.000Z";

function aStore(...messages) {
  const topics = [{ id: "cabling", label: "Structured cabling" }];
  const store = createInboxStore({ access: { issuedAt: OPENED_AT }, user: { id: "sam" } }, topics);
  store.putMessages(messages);
  return store;
}

const message = (store) => store.getState().messages.get("m1");
const change = (store, fields) => store.showPending(new Map([["m1", fields]]));
const index = (store, ...messages) => store.setIndexRows(messages.map(toRow).map(store.prepareRow));

const answered = (fields) =>
  aMessage({
    revision: 2,
    lastActivityAt: LATER,
    conversation: { ...aMessage().conversation, last: { id: "e1", kind: "mail", excerpt: "Yes" } },
    ...fields,
  });

test("an older copy of a message never replaces a newer one, and causes no render", () => {
  const store = aStore(aMessage({ revision: 2, isRead: true }));
  const before = store.getState();
  store.putMessages([aMessage({ revision: 1 }), aMessage({ revision: 2 })]);
  expect(store.getState()).toBe(before);
  expect(message(store).isRead).toBe(true);
});

test("a message and its row show the topic's current label", () => {
  const store = aStore(aMessage({ topic: "Cabling", topicId: "cabling" }));
  expect([message(store).topic, store.getState().rows[0].topic]).toEqual(Array(2).fill("Structured cabling"));
});

test("only a message created since the tab opened is an arrival, and only once", () => {
  const fresh = aMessage({ id: "fresh", createdAt: LATER });
  const store = aStore(aMessage(), fresh);
  store.putMessages([{ ...fresh, revision: 2 }]);
  expect(store.getState()).toMatchObject({ arrivals: ["fresh"], news: [{ id: "fresh", revision: 1 }] });
});

test.each([
  ["handled", ["m1"]],
  ["open", []],
])("an answer to a message that is %s is news, and adds the arrivals %j", (status, arrivals) => {
  const store = aStore(aMessage({ status }));
  store.putMessages([answered()]);
  store.putMessages([answered({ revision: 3 })]);
  expect(store.getState()).toMatchObject({ arrivals, news: [{ id: "m1", revision: 2 }] });
});

test("an erased message stays gone when a late copy or row arrives", () => {
  const store = aStore(aMessage());
  store.removeMessages([{ id: "m1" }]);
  store.putMessages([aMessage({ revision: 2 })]);
  store.putFreshRows([toRow(aMessage())]);
  index(store, aMessage());
  expect([message(store), store.getState().rows]).toEqual([undefined, []]);
});

test("a message that is restored from a backup after its erasure comes back, whatever its revision", () => {
  const store = aStore(aMessage({ revision: 5 }));
  store.removeMessages([{ id: "m1", at: LATER }]);
  store.putMessages([aMessage({ revision: 2, updatedAt: "2026-03-02T11:00:00.000Z" })]);
  store.removeMessages([{ id: "m1", at: LATER }]);
  expect(message(store).revision).toBe(2);
});

test("a change shows at once, in the counts too, and is reverted if it is refused", () => {
  const store = aStore(aMessage());
  const settle = change(store, { isRead: true });
  expect([message(store).isRead, store.getState().counts.inbox]).toEqual([true, 0]);

  settle(["m1"]);
  expect([message(store).isRead, store.getState().counts.inbox]).toEqual([false, 1]);
});

test("an accepted change stays on show until its revision arrives", () => {
  const store = aStore(aMessage());
  change(store, { isRead: true })(["m1"], { m1: 3 });

  store.putMessages([aMessage({ revision: 2, ownerId: "kim" })]);
  expect(message(store)).toMatchObject({ isRead: true, ownerId: "kim" });

  store.putMessages([aMessage({ revision: 4, ownerId: "kim", isRead: false })]);
  expect(message(store).isRead).toBe(false);
});

test("a colleague's later change wins, even when it arrives before the API's answer", () => {
  const store = aStore(aMessage());
  const settle = change(store, { ownerId: "sam" });
  store.putMessages([aMessage({ revision: 3, ownerId: "kim" })]);
  settle(["m1"], { m1: 2 });
  expect(message(store).ownerId).toBe("kim");
});

test("refusing one change leaves a later one on show", () => {
  const store = aStore(aMessage());
  const settleFirst = change(store, { isRead: true });
  change(store, { status: "handled" });
  settleFirst(["m1"]);
  expect(message(store)).toMatchObject({ isRead: false, status: "handled" });
});

test("a row of the index shows a pending change, and does not count as fresh", () => {
  const store = aStore();
  index(store, aMessage());
  change(store, { isRead: true })(["m1"], { m1: 2 });
  expect(store.getState()).toMatchObject({ rows: [{ id: "m1", isRead: true }], freshRows: [] });
});

test("a fresh row overrides the index, and a message overrides both, in whatever order they come", () => {
  const store = aStore(aMessage({ company: "Message" }));
  store.putFreshRows(["m1", "m2"].map((id) => toRow(aMessage({ id, company: "Fresh" }))));
  index(store, ...["m1", "m2", "m3"].map((id) => aMessage({ id, company: "Index" })));
  expect(store.getState().rows.map(({ company }) => company)).toEqual(["Message", "Fresh", "Index"]);
});
