import { expect, test, vi } from "vitest";
import { ApiError, renewingCookie, withRetries } from "./client";

test("a 401 is final, unless the cookie was renewed while the call was on its way", async () => {
  const refusedOnce = () => vi.fn().mockRejectedValueOnce(new ApiError(401)).mockResolvedValue("answer");
  await expect(withRetries(refusedOnce())).rejects.toMatchObject({ status: 401 });

  const overtaken = withRetries(refusedOnce());
  await renewingCookie(Promise.resolve());
  expect(await overtaken).toBe("answer");
});
