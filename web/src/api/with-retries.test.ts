import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError, withRetries } from "./client";

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

/** Runs a call that fails with each of `errors` in turn and then succeeds. */
async function run(...errors) {
  const calledAt = [];
  const onRetry = vi.fn();
  const call = async () => {
    calledAt.push(Date.now());
    if (errors.length > 0) throw errors.shift();
    return "stored";
  };
  const [outcome] = await Promise.allSettled([withRetries(call, onRetry), vi.runAllTimersAsync()]);
  return { ...outcome, calledAt, retries: onRetry.mock.calls.length };
}

test("a call that succeeds is made once", async () => {
  expect(await run()).toMatchObject({ value: "stored", calledAt: [0], retries: 0 });
});

test.each([
  ["no answer", 0],
  ["a 500", 500],
  ["a 504", 504],
])("after %s the call is repeated in half a second", async (_answer, status) => {
  expect(await run(new ApiError(status))).toMatchObject({ value: "stored", calledAt: [0, 500], retries: 1 });
});

test("the third failure is final", async () => {
  expect(await run(new ApiError(0), new ApiError(500), new ApiError(503))).toMatchObject({
    reason: { status: 503 },
    calledAt: [0, 500, 2_500],
    retries: 2,
  });
});

test.each([new ApiError(400), new ApiError(429), new TypeError("A fault of our own")])(
  "a repeat would not help with %s",
  async (error) => expect(await run(error)).toMatchObject({ reason: error, calledAt: [0], retries: 0 }),
);
