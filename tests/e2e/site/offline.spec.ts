import { site } from "../built-site";
import { expect, test } from "../fixtures";
import { openPage, watchForReload, whenHydrated } from "../open-page";

const [dataCenter] = site.services;
const heading = (page) => page.getByRole("heading", { level: 1 });
const notice = (page) => page.getByRole("alert").filter({ hasText: "You are offline" });
const footerLink = (page, name) => page.getByRole("contentinfo").getByRole("link", { name });
const card = (page) => page.getByRole("button", { name: dataCenter.offers.items[0].title, exact: true });
const about = (page) => page.getByRole("button", { name: "About" });
const CABLING = "Advanced Cabling & Infrastructure";

/** Each cuts the network, and returns what mends it. */
const OUTAGES = {
  offline: async (page) => {
    await page.context().setOffline(true);
    await page.waitForFunction(() => !navigator.onLine);
    return () => page.context().setOffline(false);
  },
  "on a dead network": async (page) => {
    await page.route("**", (route) => route.abort());
    return () => page.unroute("**");
  },
};

test.beforeEach(({ problems }) => problems.allow(/net::ERR_|route module|dynamically imported module/));

for (const [outage, cut] of Object.entries(OUTAGES)) {
  test(`a visitor ${outage} who opens a menu or a card is told so, and both work later`, async ({ page }) => {
    await openPage(page, dataCenter.path);
    const hasReloaded = await watchForReload(page);
    const mend = await cut(page);
    await about(page).click();
    await expect(notice(page)).toBeVisible();
    await expect(about(page)).toHaveAttribute("aria-expanded", "false");
    await card(page).click();
    await page.waitForFunction(
      () => navigation.entries().length === 2 && navigation.currentEntry.index === 0,
    );

    await mend();
    await about(page).click();
    await expect(page.getByRole("menu")).toBeVisible();
    await page.keyboard.press("Escape");
    await card(page).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(notice(page)).toBeHidden();
    expect(await hasReloaded()).toBe(false);
  });

  test(`a visitor ${outage} keeps the page on following a link or going Back`, async ({ page }) => {
    await openPage(page, "/privacy");
    let mend = await cut(page);
    await footerLink(page, "Structure Cabling").click();
    await expect(notice(page)).toBeVisible();
    await expect(heading(page)).toHaveText("Privacy");
    await expect(page).toHaveURL("/privacy");

    await mend();
    await footerLink(page, "Structure Cabling").click();
    await expect(heading(page)).toHaveText(CABLING);

    // The page before has its code loaded, and lacks only its data.
    await openPage(page, "/cources");
    await footerLink(page, "Structure Cabling").click();
    await expect(heading(page)).toHaveText(CABLING);
    mend = await cut(page);
    await page.evaluate(() => history.back());
    await expect(notice(page)).toBeVisible();
    await expect(page).toHaveURL("/advanced-structured");
    await expect(heading(page)).toHaveText(CABLING);

    await mend();
    await page.goBack();
    await expect(heading(page)).toHaveText("Corporate Trainings");
    await expect(notice(page)).toBeHidden();
  });
}

/** Gives `answer` for the files that match, as a newer deploy would, until the tab loads a page afresh. */
async function deployOver(page, files, answer = { status: 404 }) {
  let isStale = true;
  page.on("request", (request) => request.isNavigationRequest() && (isStale = false));
  await page.route(files, (route) => (isStale ? route.fulfill(answer) : route.continue()));
}

test("a visitor whose tab predates a deploy still gets the page or the menu that they ask for", async ({
  page,
  problems,
}) => {
  problems.allow(/Unable to decode/);
  await openPage(page, "/privacy");
  await deployOver(page, "**/assets/*.js");
  await footerLink(page, "Structure Cabling").click();
  await expect(heading(page)).toHaveText(CABLING);
  await expect(page).toHaveURL("/advanced-structured");

  await whenHydrated(page);
  await deployOver(page, "**/*.data", { body: "From another build" });
  await footerLink(page, "Privacy").click();
  await expect(heading(page)).toHaveText("Privacy");

  await whenHydrated(page);
  await deployOver(page, "**/assets/*.js");
  const reloaded = page.waitForEvent("load");
  await about(page).hover();
  await reloaded;
  await whenHydrated(page);
  await about(page).click();
  await expect(page.getByRole("menu", { name: "About" })).toBeVisible();
});
