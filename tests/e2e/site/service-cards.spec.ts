import { site } from "../built-site";
import { expectAccessible } from "../accessibility";
import { expect, test } from "../fixtures";
import { brokenWords } from "../broken-words";
import { inTheGap } from "../in-the-gap";
import { openPage } from "../open-page";

const [dataCenter] = site.services;
const [first, second] = dataCenter.offers.items;
const card = (page, { title }) => page.getByRole("button", { name: title, exact: true });

test("a visitor can read a card's modal and close it, by pointer or keyboard", async ({ page }) => {
  await openPage(page, dataCenter.path);
  const modal = page.getByRole("dialog");
  await card(page, first).click();
  await expect(modal).toHaveAccessibleName(first.title);
  await expect(modal).toContainText(first.detail);
  expect(await modal.boundingBox()).toMatchObject({ width: 1000, height: 500 });
  await expectAccessible(page);

  await modal.getByText(first.detail).click();
  await modal.getByRole("button", { name: "Close" }).click();
  await expect(modal).toBeHidden();

  await card(page, first).click();
  await expect(modal.getByRole("button", { name: "Close" })).toBeFocused();
  // Radix listens for a click outside only from the next task on.
  await page.evaluate(() => new Promise((next) => setTimeout(next)));
  await page.mouse.click(20, 450);
  await expect(modal).toBeHidden();

  await card(page, first).press("Enter");
  await expect(modal.getByRole("button", { name: "Close" })).toBeFocused();

  await page.keyboard.press("Shift+Tab");
  await expect(modal.getByRole("button", { name: `Next: ${second.title}` })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(modal).toContainText(second.detail);

  await page.keyboard.press("Escape");
  await expect(modal).toBeHidden();
  await expect(card(page, first)).toBeFocused();
  await page.emulateMedia({ forcedColors: "active" });
  await expect(card(page, first)).toHaveCSS("outline-style", "solid");
});

test("a visitor on a small phone who presses a card before the script arrives can read its modal, and ask", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 480 });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/assets/*.js", (route) => released.then(() => route.continue()));
  await page.goto(dataCenter.path, { waitUntil: "commit" });
  await card(page, second).click();

  release();
  const modal = page.getByRole("dialog", { name: second.title });
  await expect(modal).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  // The text never passes under the close button.
  const text = modal.getByText(second.detail);
  await text.evaluate((element) => element.scrollIntoView());
  const close = await modal.getByRole("button", { name: "Close" }).boundingBox();
  expect((await text.boundingBox()).y).toBeGreaterThanOrEqual(close.y + close.height);
  expect(await brokenWords(page)).toEqual([]);

  await modal.getByRole("link", { name: "Ask about this service" }).click();
  await expect(page).toHaveURL("/contact?topic=Data+Center");
  await expect(page.locator("body")).toHaveCSS("overflow", "visible");
  await expect(page.locator("body")).toHaveCSS("pointer-events", "auto");
});

test("a visitor closes a modal with Back, and closing it otherwise costs no extra Back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto("/robots.txt");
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
  await expect(modal).toBeVisible();
  await page.reload();
  await modal.getByRole("button", { name: "Close" }).evaluate((close) => [close.click(), close.click()]);
  await expect(last).toBeFocused();
  await page.goBack();
  await expect(page).toHaveURL("/robots.txt");
});

test("a press that comes while history is ahead of the screen opens or closes a modal once", async ({
  page,
}) => {
  await page.goto("/robots.txt");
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

  await card(page, first).click();
  await inTheGap(modal.getByRole("button", { name: "Close" }), "click");
  await page.goBack();
  await expect(modal).toBeHidden();
  await card(page, second).click();
  await expect(modal).toContainText(second.detail);
});
