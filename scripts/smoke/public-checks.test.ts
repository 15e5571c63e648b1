import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { publicChecks } from "./public-checks";

const PAGE = "/solutions/voip&vedio";

/** Checks the spellings on a site that gives this answer for the path with %26. */
async function checkSpellings(encoded) {
  const answers = {
    "/sitemap.xml": {
      status: 200,
      body: "<loc>https://site.test/services</loc><loc>https://site.test/solutions/voip&amp;vedio</loc>",
    },
    [PAGE]: { status: 200, body: "<h1>VoIP</h1>" },
    "/solutions/voip": { status: 301, to: PAGE },
    "/contact/": { status: 301, to: "/contact" },
    "/software": { status: 301, to: "/services#software" },
    "/solutions/voip%26vedio": encoded,
  };
  const server = createServer(({ url }, response) => {
    const { status, to, body } = answers[url];
    response.writeHead(status, to && { Location: to }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const checks = publicChecks(`http://127.0.0.1:${server.address().port}`);
  return checks.find(({ claim }) => claim.startsWith("Other spellings")).verify();
}

test.each([
  { status: 200, body: "<h1>VoIP</h1>" },
  { status: 301, to: PAGE },
])("an encoded & may be answered with $status", async (answer) => {
  await expect(checkSpellings(answer)).resolves.toBeUndefined();
});

test.each([
  [{ status: 404 }, "answered 404"],
  [{ status: 200, body: "" }, "not a prerendered page"],
  [{ status: 301, to: "/" }, "leads to /,"],
])("an encoded & may not be answered with %j", async (answer, problem) => {
  await expect(checkSpellings(answer)).rejects.toThrow(problem);
});
