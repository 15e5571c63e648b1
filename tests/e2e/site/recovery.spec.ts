import { expect, test } from "../fixtures";
import { openPage, watchForReload, whenHydrated } from "../open-page";

const heading = (page) => page.getByRole("heading", { level: 1 });
const cablingLink = (page) => page.getByRole("contentinfo").getByRole("link", { name: "Structure Cabling" });

/** Gives `answer` for the files that match, as a newer deploy would, until the tab loads a page afresh. */
async function deployOver(page, files, answer = { status: 404 }) {
  let isStale = true;
  page.on("request", (request) => request.isNavigationRequest() && (isStale = false));
  await page.route(files, (route) => (isStale ? route.fulfill(answer) : route.continue()));
}

test("a visitor whose tab predates a deploy still gets the page they click", async ({ page, problems }) => {
  problems.allow(/Error loading route module|dynamically imported module/);
  await openPage(page, "/privacy");
  await deployOver(page, "**/assets/*.js");

  await cablingLink(page).click();
  await expect(heading(page)).toHaveText("Advanced Cabling & Infrastructure");
  await expect(page).toHaveURL("/advanced-structured");
});

test("a visitor gets the page they click when old code cannot read its data", async ({ page, problems }) => {
  problems.allow(/Unable to decode/);
  await openPage(page, "/privacy");
  await deployOver(page, "**/*.data", { body: "From another build" });

  await cablingLink(page).click();
  await expect(heading(page)).toHaveText("Advanced Cabling & Infrastructure");
});

test("a visitor whose tab predates a deploy gets working menus", async ({ page, problems }) => {
  problems.allow(/dynamically imported module/);
  await openPage(page, "/privacy");
  await deployOver(page, "**/assets/*.js");
  const about = page.getByRole("button", { name: "About" });

  const reloaded = page.waitForEvent("load");
  await about.hover();
  await reloaded;
  await whenHydrated(page);
  await about.click();
  await expect(page.getByRole("menu", { name: "About" })).toBeVisible();
});

test("a visitor who goes offline keeps the page, and its menus work again online", async ({
  page,
  context,
}) => {
  await openPage(page, "/privacy");
  const hasReloaded = await watchForReload(page);
  const about = page.getByRole("button", { name: "About" });

  await context.setOffline(true);
  await page.waitForFunction(() => !navigator.onLine);
  await about.hover();
  await about.focus();

  await context.setOffline(false);
  await about.click();
  await expect(page.getByRole("menu", { name: "About" })).toBeVisible();
  expect(await hasReloaded()).toBe(false);
});
