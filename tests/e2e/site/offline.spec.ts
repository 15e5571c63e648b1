import { site } from "../built-site";
import { expect, test } from "../fixtures";
import { openPage, watchForReload } from "../open-page";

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
  for (const [role, opener] of Object.entries({ menu: about, dialog: card })) {
    test(`a visitor ${outage} who opens a ${role} is told so, and it works later`, async ({ page }) => {
      await openPage(page, dataCenter.path);
      const hasReloaded = await watchForReload(page);
      const mend = await cut(page);
      await opener(page).click();
      await expect(notice(page)).toBeVisible();
      await expect(about(page)).toHaveAttribute("aria-expanded", "false");
      await page.waitForFunction(() => navigation.currentEntry.index === 0);

      await mend();
      await opener(page).click();
      await expect(page.getByRole(role)).toBeVisible();
      await expect(notice(page)).toBeHidden();
      expect(await hasReloaded()).toBe(false);
    });
  }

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

test("a visitor sees that a slow page is on its way, and is told if nothing answers", async ({ page }) => {
  await page.clock.install();
  await openPage(page, "/privacy");
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**", (route) =>
    route.request().method() === "HEAD" ? route.abort() : released.then(() => route.continue()),
  );
  const progress = page.getByRole("progressbar", { name: "Loading" });

  await footerLink(page, "Structure Cabling").click();
  await expect(progress).toBeVisible();
  await page.clock.runFor(5000);
  await expect(notice(page)).toBeVisible();

  release();
  await expect(heading(page)).toHaveText(CABLING);
  await expect(progress.or(notice(page))).toBeHidden();
});

test("a visitor whose map does not load is told, and has the plain link", async ({ page, problems }) => {
  problems.allow(/^Request to https:\/\/www\.openstreetmap\.org\/export\/embed/);
  await page.context().route("https://www.openstreetmap.org/**", (route) => route.abort());
  problems.allow(/^Failed to load resource/);
  await openPage(page, "/location");
  const show = page.getByRole("button", { name: "Show the map" });
  const link = page.getByRole("link", { name: "Open in OpenStreetMap" });

  await show.click();
  await expect(page.getByRole("alert")).toHaveText("The map could not be loaded.");
  await expect(link).toBeVisible();
  await expect(show).toBeFocused();

  await page.context().route("https://www.openstreetmap.org/**", (route) => route.fulfill({ body: "A map" }));
  await show.press("Enter");
  await expect(page.getByText("Map not loading?")).toBeVisible();
  await expect(link).toBeVisible();
});
