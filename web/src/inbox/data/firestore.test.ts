import { of } from "rxjs";
import { expect, onTestFinished, test, vi } from "vitest";
import { HOUR, MINUTE } from "@contract/limits";
import { followSince } from "./firestore";

test("a tab that stays open listens from the latest change that it has seen, not from its opening", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const latest = { get: () => ({ toMillis: () => 30 * MINUTE }) };
  const listen = vi.fn(() => of({ metadata: { fromCache: false }, docs: [latest] }));

  followSince(listen, "updatedAt", new Date(0)).subscribe();
  vi.advanceTimersByTime(HOUR);
  expect(listen.mock.calls.map(([from]) => from.getTime())).toEqual([0, 29 * MINUTE]);
});
