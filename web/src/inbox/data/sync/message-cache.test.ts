import { expect, test } from "vitest";
import { aMessage } from "../../../../../tests/support/a-message";
import { createMessageCache } from "./message-cache";

const OPENED_AT = "2026-03-02T09:00:00.000Z";

function cacheOf(...messages) {
  const cache = createMessageCache(OPENED_AT);
  cache.receive(messages);
  return cache;
}

const change = (cache, fields) => cache.showPending(new Map([["m1", fields]]));

test("an older copy of a message never replaces a newer one", () => {
  const newer = aMessage({ revision: 2, isRead: true });
  const cache = cacheOf(newer);
  cache.receive([aMessage({ revision: 1 })]);
  expect(cache.known.getState().messages).toEqual([newer]);
});

test("a copy that brings nothing new causes no render", () => {
  const cache = cacheOf(aMessage());
  const before = cache.known.getState();
  cache.receive([aMessage()]);
  expect(cache.known.getState()).toBe(before);
});

test("only a message created since the tab opened is an arrival, and only once", () => {
  const fresh = aMessage({ id: "fresh", createdAt: "2026-03-02T09:00:01.000Z" });
  const cache = cacheOf(aMessage(), fresh);
  cache.receive([{ ...fresh, revision: 2 }]);
  expect(cache.known.getState().arrivals).toEqual(["fresh"]);
});

test("an erased message stays gone when a late copy arrives", () => {
  const cache = cacheOf(aMessage());
  cache.forgetKnown(["m1"]);
  cache.receive([aMessage({ revision: 2 })]);
  expect(cache.known.getState().messages).toEqual([]);
});

test("a message that is restored from a backup after its erasure comes back, whatever its revision", () => {
  const cache = cacheOf(aMessage({ revision: 5 }));
  const erasure = new Map([["m1", "2026-03-02T10:00:00.000Z"]]);
  cache.forget(erasure);
  cache.receive([aMessage({ revision: 2, updatedAt: "2026-03-02T11:00:00.000Z" })]);
  cache.forget(erasure);
  expect(cache.get("m1").revision).toBe(2);
});

test("a change shows at once, and goes back if it is refused", () => {
  const cache = cacheOf(aMessage());
  const settle = change(cache, { isRead: true });
  expect(cache.get("m1").isRead).toBe(true);

  settle(["m1"]);
  expect(cache.get("m1").isRead).toBe(false);
});

test("an accepted change stays on show until the revision that holds it arrives", () => {
  const cache = cacheOf(aMessage());
  change(cache, { isRead: true })(["m1"], { m1: 3 });

  cache.receive([aMessage({ revision: 2, ownerId: "kim" })]);
  expect(cache.get("m1")).toMatchObject({ isRead: true, ownerId: "kim" });

  cache.receive([aMessage({ revision: 4, ownerId: "kim", isRead: false })]);
  expect(cache.get("m1").isRead).toBe(false);
});

test("a colleague's later change wins, even when it arrives before the API's answer", () => {
  const cache = cacheOf(aMessage());
  const settle = change(cache, { ownerId: "sam" });
  cache.receive([aMessage({ revision: 3, ownerId: "kim" })]);
  settle(["m1"], { m1: 2 });
  expect(cache.get("m1").ownerId).toBe("kim");
});

test("refusing one change leaves a later one on show", () => {
  const cache = cacheOf(aMessage());
  const settleFirst = change(cache, { isRead: true });
  change(cache, { status: "handled" });
  settleFirst(["m1"]);
  expect(cache.get("m1")).toMatchObject({ isRead: false, status: "handled" });
});

test("a row of the index shows a change on its way, and gives way to its message or its erasure", () => {
  const [cache, row] = [cacheOf(), { id: "m1", isRead: false }];
  change(cache, { isRead: true });
  expect(cache.layOver(row)).toEqual({ id: "m1", isRead: true });
  cache.receive([aMessage()]);
  expect(cache.layOver(row)).toBeUndefined();
  cache.forgetKnown(["m1"]);
  expect([cache.get("m1"), cache.layOver(row)]).toEqual([undefined, undefined]);
});

test("changes and erasures are reported with what went before, and first sightings are not", () => {
  const cache = cacheOf();
  const reported = [];
  cache.transitions.subscribe(({ before, after }) => reported.push([before.status, after?.status]));

  cache.receive([aMessage()]);
  change(cache, { status: "spam" });
  cache.forgetKnown(["m1"]);
  expect(reported).toEqual([
    ["open", "spam"],
    ["spam", undefined],
  ]);
});

test("clearing leaves no message behind", () => {
  const cache = cacheOf(aMessage(), aMessage({ id: "m2" }));
  cache.clear();
  expect(cache.known.getState().messages).toEqual([]);
});
