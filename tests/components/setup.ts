import "@testing-library/jest-dom/vitest";
import { cleanup, configure } from "@testing-library/react";
import { afterEach, beforeEach, expect, vi } from "vitest";

// Code that loads on demand first asks whether the site answers, and there is no site here.
vi.mock("~/browser/network", async (original) => ({
  ...(await original()),
  isReachable: vi.fn(async () => true),
}));

// The default of one second is too short for a busy machine.
configure({ asyncUtilTimeout: 20_000 });

beforeEach(() => {
  vi.spyOn(console, "error");
});

// As in the browser tests, a logged error fails the test. One that expects some clears the spy.
afterEach(() => {
  cleanup();
  const errors = vi.mocked(console.error).mock.calls;
  vi.restoreAllMocks();
  vi.useRealTimers();
  sessionStorage.clear();
  localStorage.clear();
  expect(errors).toEqual([]);
});
