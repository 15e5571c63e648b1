import { site } from "../built-site";
import { expectAccessible } from "../accessibility";
import { expect, test } from "../fixtures";
import { brokenWords } from "../broken-words";
import { inTheGap } from "../in-the-gap";
import { openPage } from "../open-page";

const [dataCenter] = site.services;
const [first, second] = dataCenter.offers.items;
const card = (page, { title }) => page.getByRole("button", { name: title, exact: true });

test("a visitor can read a card's modal, and close it by its button or the backdrop", async ({ page }) => {
  await openPage(page, dataCenter.path);
  const modal = page.getByRole("dialog", { name: first.title });
  await card(page, first).click();
  await expect(modal).toContainText(first.detail);
  expect(await modal.boundingBox()).toMatchObject({ width: 1000, height: 500 });
  await expectAccessible(page);

  await modal.getByText(first.detail).click();
  await modal.getByRole("button", { name: "Close" }).click();
  await expect(modal).toBeHidden();

  await card(page, first).click();
  await expectAccessible(page);
  await page.mouse.click(20, 450);
  await expect(modal).toBeHidden();
});

test("a keyboard user stays inside a modal, and returns to its card with Escape", async ({ page }) => {
  await openPage(page, dataCenter.path);
  await card(page, first).press("Enter");
  const modal = page.getByRole("dialog");
  await expect(modal.getByRole("button", { name: "Close" })).toBeFocused();

  await page.keyboard.press("Shift+Tab");
  await expect(modal.getByRole("button", { name: `Next: ${second.title}` })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(modal).toContainText(second.detail);

  await page.keyboard.press("Escape");
  await expect(modal).toBeHidden();
  await expect(card(page, first)).toBeFocused();
});

test("a visitor on a small phone can scroll a modal and ask about its service", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openPage(page, dataCenter.path);
  await card(page, second).click();
  const modal = page.getByRole("dialog");
  await expect(modal).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await modal.getByRole("link", { name: "Ask about this service" }).click();
  await expect(page).toHaveURL("/contact?topic=Data+Center");
  await expect(page.locator("body")).toHaveCSS("overflow", "visible");
  await expect(page.locator("body")).toHaveCSS("pointer-events", "auto");
});

test("a visitor who presses a card before the script arrives still gets its modal", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/assets/*.js", (route) => released.then(() => route.continue()));
  await page.goto(dataCenter.path, { waitUntil: "commit" });
  await card(page, second).click();

  release();
  await expect(page.getByRole("dialog", { name: second.title })).toBeVisible();
});

test("a visitor can expand one system administration card at a time", async ({ page }) => {
  await openPage(page, "/network/systemmonitoring");
  const cards = page.getByRole("main").getByRole("group");
  const detailsOf = (index) => cards.nth(index).getByText("What you receive");
  await expect(cards).toHaveCount(2);

  await cards.nth(0).getByRole("heading").click();
  await expect(detailsOf(0)).toBeVisible();
  await cards.nth(1).locator("summary").press("Enter");
  await expect(detailsOf(1)).toBeVisible();
  await expect(detailsOf(0)).toBeHidden();
  await expectAccessible(page);
});

test("a visitor closes a modal with Back, and closing it otherwise costs no extra Back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 390, height: 700 });
  await openPage(page, "/privacy");
  await openPage(page, `${dataCenter.path}#services`);
  const modal = page.getByRole("dialog");
  const last = card(page, dataCenter.offers.items.at(-1));
  await last.scrollIntoViewIfNeeded();
  const position = await page.evaluate(() => scrollY);

  await last.click();
  await modal.getByRole("button", { name: "Next" }).click();
  await expect(modal).toContainText(first.detail);
  expect(await page.evaluate(() => scrollY)).toBe(position);
  await page.goBack();
  await expect(modal).toBeHidden();
  await expect(last).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(position);

  await last.click();
  await modal.getByRole("button", { name: "Close" }).evaluate((close) => [close.click(), close.click()]);
  await expect(last).toBeFocused();
  await page.goBack();
  await expect(page).toHaveURL("/privacy");
});

test("a visitor who opens a card just as another has closed gets it, one Back from the page", async ({
  page,
}) => {
  await openPage(page, dataCenter.path);
  const modal = page.getByRole("dialog");
  await card(page, first).click();
  await expect(modal).toContainText(first.detail);

  await inTheGap(page.getByRole("button", { name: second.title, exact: true, includeHidden: true }), "click");
  await modal.getByRole("button", { name: "Close" }).click();
  await expect(modal).toContainText(second.detail);
  await page.goBack();
  await expect(modal).toBeHidden();
  await expect(page).toHaveURL(dataCenter.path);
});

test("a visitor who closes a modal just after pressing Back stays on the page", async ({ page }) => {
  await openPage(page, "/privacy");
  await openPage(page, dataCenter.path);
  const modal = page.getByRole("dialog");
  await card(page, first).click();

  await inTheGap(modal.getByRole("button", { name: "Close" }), "click");
  await page.goBack();
  await expect(modal).toBeHidden();
  await card(page, second).click();
  await expect(modal).toContainText(second.detail);
});

test("a visitor who scrolls a modal never has its text under the close button", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await openPage(page, dataCenter.path);
  await card(page, first).click();
  const modal = page.getByRole("dialog");
  const text = modal.getByText(first.detail);
  await text.evaluate((element) => element.scrollIntoView());

  const close = await modal.getByRole("button", { name: "Close" }).boundingBox();
  expect((await text.boundingBox()).y).toBeGreaterThanOrEqual(close.y + close.height);
  expect(await brokenWords(page)).toEqual([]);
});
