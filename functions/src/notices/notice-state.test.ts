import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MINUTE } from "../contract/limits";
import { isDue, leased, queued, queuedNotices, resumedNotices, settled, withNotices } from "./notice-state";

const NOW = "2026-03-01T12:00:00.000Z";

beforeEach(() => vi.useFakeTimers({ now: new Date(NOW) }));
afterEach(() => vi.useRealTimers());

test("a new message has a notice due at once on every channel", () => {
  const notice = { state: "queued", attempts: 0, dueAt: NOW, changedAt: NOW, detail: null };
  expect(queuedNotices()).toEqual({
    notices: { team: notice, webhook: notice, receipt: notice },
    noticeDueAt: NOW,
  });
  expect(isDue(notice)).toBe(true);
});

test("an attempt that never reports back is due again after three minutes", () => {
  const sending = leased(queued());
  expect(sending).toMatchObject({ state: "sending", attempts: 1 });
  vi.advanceTimersByTime(3 * MINUTE - 1);
  expect(isDue(sending)).toBe(false);
  vi.advanceTimersByTime(1);
  expect(isDue(sending)).toBe(true);
});

test("a failing notice is retried ever more slowly for two days, and then shows why it failed", () => {
  let notice = queued();
  const minutesWaited = Array.from({ length: 9 }, () => {
    notice = settled(leased(notice), { state: "failed", detail: "Connection refused" });
    return notice.dueAt && (Date.parse(notice.dueAt) - Date.now()) / MINUTE;
  });
  expect(minutesWaited).toEqual([1, 5, 15, 60, 180, 480, 720, 1_440, null]);
  expect(notice).toMatchObject({ state: "failed", attempts: 9, detail: "Connection refused" });
});

test.each(["sent", "held", "summarised", "skipped", "off"])(
  "a notice that is %s is not tried again, and forgets an earlier failure",
  (state) => {
    const failed = settled(leased(queued()), { state: "failed", detail: "Connection refused" });
    const notice = settled(leased(failed), { state });
    expect(notice).toEqual({ state, attempts: 2, dueAt: null, changedAt: NOW, detail: null });
    expect(isDue(notice)).toBe(false);
  },
);

test("back in the Inbox, a message sends only what was held up by its being put aside", () => {
  const after = (state, detail) => settled(leased(queued()), { state, detail });
  const notices = {
    team: after("skipped", "It was moved to spam first"),
    webhook: after("sent"),
    receipt: after("skipped", "Restored from a backup"),
  };
  expect(resumedNotices(notices).notices).toMatchObject({
    team: { state: "queued", attempts: 1, dueAt: NOW },
    webhook: { state: "sent" },
    receipt: { state: "skipped" },
  });
});

test("a message is due when the earliest of its notices is", () => {
  const sent = settled(leased(queued()), { state: "sent" });
  expect(withNotices({ team: sent, webhook: leased(queued()), receipt: queued() }).noticeDueAt).toBe(NOW);
  expect(withNotices({ team: sent }).noticeDueAt).toBeNull();
});
