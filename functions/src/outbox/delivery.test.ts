import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MINUTE } from "../contract/limits";
import { isDue, keepRecipients, LEASE, queued, sending, settled } from "./delivery";

const NOW = "2026-03-01T12:00:00.000Z";

beforeEach(() => vi.useFakeTimers({ now: new Date(NOW) }));
afterEach(() => vi.useRealTimers());

test("an attempt that never reports back is due again when its lease ends, and the next has another token", () => {
  const first = sending(queued());
  vi.advanceTimersByTime(LEASE - 1);
  expect(isDue(first)).toBe(false);
  vi.advanceTimersByTime(1);
  expect(isDue(first)).toBe(true);
  expect(sending(first).lease).not.toBe(first.lease);
});

test("a failing delivery is retried ever more slowly for two days, and then shows why it failed", () => {
  let delivery = queued();
  const minutesWaited = Array.from({ length: 9 }, () => {
    delivery = settled(sending(delivery), { state: "failed", detail: "Connection refused" });
    return delivery.dueAt && (Date.parse(delivery.dueAt) - Date.now()) / MINUTE;
  });
  expect(minutesWaited).toEqual([1, 5, 15, 60, 180, 480, 720, 1_440, null]);
  expect(delivery).toMatchObject({ state: "failed", attempts: 9, detail: "Connection refused" });
});

test.each(["sent", "held", "summarised", "skipped", "off"])(
  "one that is %s is not tried again, and forgets its lease and an earlier failure",
  (state) => {
    const failed = settled(sending(queued()), { state: "failed", detail: "Connection refused" });
    expect(settled(sending(failed), { state })).toEqual({
      state,
      attempts: 2,
      dueAt: null,
      changedAt: NOW,
      detail: null,
    });
  },
);

test("a recipient who is taken out is not left in another's reason", () => {
  const missed = [
    { address: "ines@example.com", cause: "refused", reason: "554 <Omar@example.com> is barred" },
  ];
  const kept = keepRecipients({ reached: ["omar@example.com"], missed }, ["ines@example.com"]);
  expect(kept).toEqual({ reached: [], missed: [{ ...missed[0], reason: "Not delivered" }] });
});
