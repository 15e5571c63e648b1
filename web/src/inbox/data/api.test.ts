import { afterEach, expect, test, vi } from "vitest";
import { VERSION, VERSION_HEADER } from "@contract/site";
import { request, useIsOutdated } from "./api";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["this version", { [VERSION_HEADER]: VERSION }, false],
  ["a proxy", {}, false],
  ["another version", { [VERSION_HEADER]: "9.0.0" }, true],
])("a refusal from %s, with the headers %j, asks for a reload: %s", async (_name, headers, isOutdated) => {
  useIsOutdated.setState(false);
  vi.stubGlobal("fetch", async () => Response.json({ status: "fail" }, { status: 400, headers }));
  await expect(request("GET /settings")).rejects.toMatchObject({ status: 400 });
  expect(useIsOutdated.getState()).toBe(isOutdated);
});
