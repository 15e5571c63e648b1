import { afterEach, expect, test, vi } from "vitest";
import { describeError } from "~/api/client";
import { eraseSender } from "./messages";

afterEach(() => vi.unstubAllGlobals());

/** The API gives these answers in turn, and refuses any call after them. */
function answerWith(...answers) {
  const fetch = vi.fn(async () => {
    const data = answers.shift();
    return data ? Response.json({ status: "success", data }) : Response.json({}, { status: 400 });
  });
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

test("erasing a sender goes on while messages are erased, mentions are removed or fewer remain", async () => {
  answerWith(
    { erased: 150, remaining: 2 },
    { erased: 2, remaining: 5 },
    { erased: 0, removedFrom: 1, remaining: 5 },
    { erased: 0, remaining: 3 },
    { erased: 0, removedFrom: 3 },
  );
  expect(await eraseSender("ana@example.com", () => {})).toBe(152);
});

test("erasing a sender stops, and says why, when a call makes no progress", async () => {
  const fetch = answerWith({ erased: 150, remaining: 3 }, ...Array(5).fill({ erased: 0, remaining: 3 }));
  const shown = await eraseSender("ana@example.com", () => {}).catch(describeError);
  expect(shown).toBe("The erasure is making no progress, with 3 messages left.");
  expect(fetch).toHaveBeenCalledTimes(2);
});
