import { catalogue, publicPaths } from "../built-site";
import { expect, test } from "../fixtures";

test.use({ javaScriptEnabled: false });

function readPage() {
  const links = [...document.querySelectorAll("a")].filter(
    ({ origin, pathname }) => origin === location.origin && !/\.(ics|xml)$/.test(pathname),
  );
  const faded = [...document.querySelectorAll("main *")].filter(
    (element) => getComputedStyle(element).opacity === "0",
  );
  return {
    text: document.querySelector("main").innerText,
    headings: document.querySelectorAll("h1").length,
    faded: faded.map(({ outerHTML }) => outerHTML),
    links: links.map(({ pathname, hash }) => ({ pathname, hash })),
    anchors: Array.from(document.querySelectorAll("[id]"), ({ id }) => `${location.pathname}#${id}`),
  };
}

test("a visitor with no JavaScript can follow links from home to every page and read it", async ({
  page,
}) => {
  const pages = new Map();
  // A set's iterator also yields what is added on the way.
  const toVisit = new Set(["/"]);
  for (const path of toVisit) {
    const response = await page.goto(path);
    expect(response.status(), path).toBe(200);
    const content = await page.evaluate(readPage);
    expect(content, path).toMatchObject({ headings: 1, faded: [] });
    pages.set(new URL(page.url()).pathname, content);
    for (const { pathname } of content.links) toVisit.add(pathname);
  }
  expect([...pages.keys()]).toEqual(expect.arrayContaining([...publicPaths, "/login"]));

  const anchors = [...pages.values()].flatMap((content) => content.anchors);
  const jumps = [...pages.values()].flatMap(({ links }) => links).filter(({ hash }) => hash);
  expect(jumps.filter(({ pathname, hash }) => !anchors.includes(pathname + hash))).toEqual([]);

  for (const { path, offers } of catalogue.filter(({ offers }) => offers?.layout === "modal")) {
    for (const { detail } of offers.items) expect(pages.get(path).text).toContain(detail);
  }
});

test("a visitor with no JavaScript can use the menu and open an expandable card", async ({ page }) => {
  await page.goto("/network/systemmonitoring");
  const card = page.getByRole("group").filter({ hasText: "Sample offer 2" });
  await card.getByRole("heading").click();
  await expect(card.getByText("What you receive")).toBeVisible();

  const header = page.getByRole("banner");
  await header.getByRole("button", { name: "Menu" }).click();
  await header.locator("summary", { hasText: "Training" }).click();
  await header.getByRole("link", { name: "Wireless Solutions" }).click();
  await expect(page).toHaveURL("/cources/wireless");
});
