import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { VERSION } from "../../functions/src/contract/site";
import { siteFolders } from "../../web/folders";
import { publishPages, stageHosting } from "./hosting";

vi.mock("../../web/folders");

test("the pages alone are staged, and still lead to the API", () => {
  const build = mkdtempSync(join(tmpdir(), "linklight-pages-"));
  onTestFinished(() => rmSync(build, { recursive: true }));
  mkdirSync(join(build, "client"));
  writeFileSync(join(build, "facts.json"), JSON.stringify({ paths: ["/"], redirects: [] }));
  vi.mocked(siteFolders).mockReturnValue({ build });

  const folder = join(build, "staged");
  stageHosting(folder);

  expect(readdirSync(folder)).toEqual(["firebase.json", "site"]);
  const config = JSON.parse(readFileSync(join(folder, "firebase.json"), "utf8"));
  expect(Object.keys(config)).toEqual(["hosting"]);
  expect(config.hosting.rewrites).toContainEqual({
    source: "/api/v1/**",
    run: { serviceId: "api", region: "us-central1" },
  });
});

async function publishOver(liveFile) {
  const server = createServer((_request, response) => response.end(liveFile));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const show = vi.fn();
  const error = await publishPages({ show }, `http://127.0.0.1:${server.address().port}`).catch(
    (error) => error,
  );
  return { calls: show.mock.calls, message: error?.message };
}

test("over a site of this version, only Hosting is deployed", async () => {
  expect(await publishOver(JSON.stringify({ release: VERSION }))).toEqual({
    calls: [["deploy", "--only", "hosting"]],
  });
});

test.each(['{"release":"format 1"}', "<h1>Not found</h1>"])(
  "over a site that answers %s, nothing is",
  async (file) => {
    expect(await publishOver(file)).toEqual({
      calls: [],
      message: expect.stringContaining("run the whole of npm run deploy"),
    });
  },
);
