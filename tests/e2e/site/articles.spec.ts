import { expect, test } from "../fixtures";
import { openPage, watchForReload } from "../open-page";

const heading = (page) => page.getByRole("heading", { level: 1 });
const link = (page, name) => page.getByRole("main").getByRole("link", { name, exact: true });

test("a reader goes from a category to an article, jumps to a heading and copies its command", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPage(page, "/articles");
  const hasReloaded = await watchForReload(page);
  await link(page, "Networks").click();
  await expect(link(page, "Sample case study")).toBeHidden();
  await link(page, "Sample article").click();
  await expect(heading(page)).toHaveText("Sample article");

  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("ping 192.0.2.1");

  await link(page, "Second heading").click();
  await expect(page.getByRole("heading", { name: "Second heading" })).toBeFocused();
  await expect(link(page, "Second heading")).toHaveAttribute("aria-current", "location");
  expect(await hasReloaded()).toBe(false);
});

test("a visitor finds a case study on the service that it names, with its HTML shown as text", async ({
  page,
}) => {
  await openPage(page, "/solutions/datacenter");
  await expect(page.getByRole("heading", { name: "Case studies" })).toBeVisible();
  await link(page, "Sample case study").click();
  await expect(page.getByRole("article")).toHaveText("Sample text. <script>alert(1)</script>");
  await expect(page.getByRole("img", { name: "A sample landscape" })).toHaveJSProperty("complete", true);
});

test("a draft's address is a 404 page, from which the articles can be reached", async ({ page }) => {
  expect((await openPage(page, "/articles/sample-draft")).status()).toBe(404);
  await page.getByRole("banner").getByRole("link", { name: "Articles" }).click();
  await expect(heading(page)).toHaveText("Articles");
});

test("a feed reader finds the feed from any page, and can parse it", async ({ page }) => {
  await openPage(page, "/privacy");
  const titles = await page.evaluate(async () => {
    const xml = await (await fetch(document.querySelector("link[rel=alternate]").href)).text();
    const feed = new DOMParser().parseFromString(xml, "text/xml");
    return Array.from(
      feed.querySelectorAll("feed > entry > title, parsererror"),
      (title) => title.textContent,
    );
  });
  expect(titles).toEqual(["Sample article", "Sample case study"]);
});
