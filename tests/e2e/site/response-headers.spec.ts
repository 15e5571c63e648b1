import { expect, test } from "../fixtures";
import { openPage } from "../open-page";

// The CDN may keep it, because a deploy clears the CDN.
const REVALIDATED = "public, max-age=0, s-maxage=86400, must-revalidate";

test("a browser is given the security headers, and told to revalidate every page", async ({ request }) => {
  for (const path of ["/", "/solutions/voip&vedio", "/login", "/dashboard", "/no-such-page"]) {
    expect((await request.get(path)).headers(), path).toMatchObject({
      "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
      "strict-transport-security": expect.stringMatching(/max-age=\d{8}/),
      "x-content-type-options": "nosniff",
      "referrer-policy": "strict-origin-when-cross-origin",
      "permissions-policy": expect.stringContaining("camera=()"),
      "cross-origin-opener-policy": "same-origin",
      "cache-control": REVALIDATED,
    });
  }
});

test("a browser may keep hashed files for good, but not a page's data or an API answer", async ({
  request,
}) => {
  const caching = async (path) => (await request.get(path)).headers()["cache-control"];
  const [stylesheet] = /\/assets\/[^"]+\.css/.exec(await (await request.get("/")).text());

  expect(await caching(stylesheet)).toBe("public, max-age=31536000, immutable");
  expect(await caching("/cources/cloud.data")).toBe(REVALIDATED);
  expect(await caching("/api/v1/users/me")).toBe("private, no-store");
});

test("a browser is allowed no inline or evaluated script but the page's own", async ({ request }) => {
  for (const path of ["/", "/contact", "/login", "/dashboard", "/no-such-page"]) {
    const html = await (await request.get(path)).text();
    const beforeAnyScript = html.slice(0, html.indexOf("<script"));
    expect(beforeAnyScript, path).toMatch(/content="script-src 'self'( 'sha256-[\w+/=]+')+"/);
  }
});

test("a script that finds its way into a page does not run", async ({ page, problems }) => {
  problems.allow(/Policy violation: script-src|violates the following Content Security Policy/);
  await openPage(page, "/privacy");

  const didRun = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.didRun = true" }));
    return "didRun" in window;
  });
  expect(didRun).toBe(false);
});
