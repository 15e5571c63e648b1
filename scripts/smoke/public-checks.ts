import { API_BASE, SITE_KEY } from "../../functions/src/contract/site";
import { request, expectHeader, expectStatus, post, type Check } from "./check";

const AMPERSAND_PATH = "/solutions/voip&vedio";

const PAGE_HEADERS = {
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Strict-Transport-Security": "max-age=",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "strict-origin",
  "Permissions-Policy": "camera=()",
  "Cache-Control": "max-age=0, s-maxage=",
};

/** What any visitor can see. */
export function publicChecks(origin: string): Check[] {
  const get = (path: string) => request(origin + path);

  async function expectPage(path: string) {
    const html = await expectStatus(await get(path), 200);
    if (!html.includes("<h1")) throw new Error(`${path} is not a prerendered page.`);
  }

  async function expectRedirect(from: string, to: string) {
    const response = await get(from);
    await expectStatus(response, 301);
    const { pathname } = new URL(response.headers.get("Location") ?? "", origin);
    if (pathname !== to) throw new Error(`${from} leads to ${pathname}, not ${to}.`);
  }

  async function listedPaths() {
    const sitemap = await expectStatus(await get("/sitemap.xml"), 200);
    return [...sitemap.matchAll(/<loc>(.+?)<\/loc>/g)].map(
      ([, url = ""]) => new URL(url.replaceAll("&amp;", "&")).pathname,
    );
  }

  return [
    {
      claim: "Every page in the sitemap is served",
      remedy: "Give the site's final address, and deploy again: Hosting has an old or partial build.",
      async verify() {
        const paths = await listedPaths();
        if (paths.length === 0) throw new Error("The sitemap lists no page.");
        for (const path of paths) await expectPage(path);
      },
    },
    {
      claim: "Other spellings lead to the page",
      remedy:
        "Check `redirects` and `trailingSlash` in firebase.json. If the path with an & leads to itself, " +
        "Hosting matches a redirect against the decoded path: remove the %26 redirect.",
      async verify() {
        await expectRedirect("/contact/", "/contact");
        // The owner may have deleted these pages.
        const paths = await listedPaths();
        if (paths.includes("/services")) await expectRedirect("/software", "/services");
        if (!paths.includes(AMPERSAND_PATH)) return;
        await expectPage(AMPERSAND_PATH);
        await expectRedirect("/solutions/voip", AMPERSAND_PATH);
        // Hosting does not say whether it decodes a path before it looks for a file.
        const encoded = AMPERSAND_PATH.replace("&", "%26");
        await ((await get(encoded)).ok ? expectPage(encoded) : expectRedirect(encoded, AMPERSAND_PATH));
      },
    },
    {
      claim: "An unknown path gets status 404",
      remedy: "A `**` rewrite in firebase.json hides the 404 page. Remove it.",
      verify: async () => expectStatus(await get("/no-such-page"), 404),
    },
    {
      claim: "Pages carry the security headers, and browsers keep only hashed assets",
      remedy:
        "Check `headers` in firebase.json, where the last match wins, and any proxy in front of Hosting.",
      async verify() {
        const home = await get("/");
        for (const [name, part] of Object.entries(PAGE_HEADERS)) expectHeader(home, name, part);
        const [asset] = /\/assets\/[\w.-]+\.js/.exec(await home.text()) ?? [];
        if (!asset) throw new Error("The home page names no script.");
        expectHeader(await request(origin + asset, { method: "HEAD" }), "Cache-Control", "immutable");
      },
    },
    {
      claim: "The API reaches Firestore, and is never cached",
      remedy:
        "Read the api function's log. A 404 means that the rewrite in firebase.json names another region; " +
        "a 403, that the function is not public: deploy again, and follow the remedy that it prints.",
      async verify() {
        const response = await get(`${API_BASE}/health`);
        await expectStatus(response, 200);
        expectHeader(response, "Cache-Control", "no-store");
      },
    },
    {
      claim: "The API refuses a stranger and a foreign origin",
      remedy: "Something other than this build answers under /api/v1. Deploy the functions again.",
      async verify() {
        await expectStatus(await get(`${API_BASE}/messages/${SITE_KEY}`), 401);
        const foreign = { Origin: "https://elsewhere.example" };
        await expectStatus(await post(`${origin}${API_BASE}/users/logout`, {}, foreign), 403);
      },
    },
  ];
}
